package main

import (
	"runtime"
	"testing"
)

func TestTheWindowSpeaksTheSystemsLanguageOrEnglish(t *testing.T) {
	for _, c := range []struct{ all, lang, want string }{
		{"", "ja_JP.UTF-8", "ja"}, {"", "pt_PT", "pt-BR"}, {"", "zh_TW.Big5", "zh-TW"}, {"ja_JP", "en_US", "ja"},
		{"", "de_DE@euro", "en"}, {"", "C.UTF-8", "en"}, {"POSIX", "ja_JP", "en"},
	} {
		env := map[string]string{"LC_ALL": c.all, "LANG": c.lang}
		if got := systemLanguage(func(name string) string { return env[name] }); got.Tag != c.want {
			t.Errorf("%+v: got %s", c, got.Tag)
		}
	}
}

func TestOnlyADesktopBuildWithNoArgumentsTakesItselfForDoubleClicked(t *testing.T) {
	if runtime.GOOS != "windows" && doubleClicked(nil) {
		t.Error("go run would open a browser")
	}
	forDesktop = "yes"
	defer func() { forDesktop = "" }()
	if !doubleClicked(nil) || doubleClicked([]string{"serve"}) {
		t.Error("a desktop build does not tell a double click from a command")
	}
}
