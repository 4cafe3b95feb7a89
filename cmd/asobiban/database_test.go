package main

import (
	"path/filepath"
	"testing"
)

func TestTheDefaultDatabaseIsInTheUsersDataFolder(t *testing.T) {
	xdg := t.TempDir()
	for _, c := range []struct{ system, xdg, want string }{
		{"linux", "", "/home/a/.local/share/asobiban"},
		{"linux", "relative", "/home/a/.local/share/asobiban"},
		{"linux", xdg, xdg + "/asobiban"},
		{"darwin", xdg, "/home/a/Library/Application Support/Asobiban"},
		{"windows", xdg, "C:/Local/Asobiban"},
	} {
		env := map[string]string{"HOME": "/home/a", "LOCALAPPDATA": "C:/Local", "XDG_DATA_HOME": c.xdg}
		if got, err := defaultDatabase(c.system, func(name string) string { return env[name] }); got != filepath.Join(c.want, "asobiban.db") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestTheLogNamesADatabaseWithoutItsPassword(t *testing.T) {
	for _, dsn := range []string{"postgres://me:secret@db.example/games", "postgresql://db.example/games?user=me@school&password=secret"} {
		if got, err := describeDatabase(dsn), checkDatabase(dsn); got != "postgres://db.example/games" || err != nil {
			t.Errorf("%s: got %s, %v", dsn, got, err)
		}
	}
}
