package web_test

import (
	"net/http"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

// Sessions, rooms and classes have fuzzers in their own packages.
func FuzzAStoredCardOrPastGameIsRefusedOrShown(f *testing.F) {
	server := webtest.Start(f)
	owner := server.Client(f)
	winAtChess(owner)
	review := owner.Get("/me").Find("[data-past-game]").AttrOr("href", "")
	db, tables := storetest.Connect(f, server.DSN), [...]string{"cards", "past_games"}
	var sound [len(tables)][]byte
	for i, table := range tables {
		if err := db.QueryRow("SELECT data FROM " + table).Scan(&sound[i]); err != nil {
			f.Fatal(err)
		}
		f.Add(i == 0, sound[i])
		f.Add(i == 0, sound[i][:len(sound[i])/2])
		f.Add(i == 0, sound[1-i])
	}
	f.Fuzz(func(t *testing.T, inCard bool, data []byte) {
		for i, table := range tables {
			row := sound[i]
			if inCard == (i == 0) {
				row = append([]byte{}, data...) // nil would be NULL.
			}
			if _, err := db.Exec("UPDATE "+table+" SET data = ?", row); err != nil {
				t.Fatal(err)
			}
		}
		c := server.Client(t)
		c.HTTP.Jar = owner.HTTP.Jar
		for _, path := range []string{"/me", review, strings.TrimSuffix(review, "review") + "download", "/play/chess"} {
			if page := c.Get(path); page.Status == http.StatusInternalServerError || page.Status != http.StatusOK && page.Message() == "" {
				t.Fatalf("%s is %d %q", path, page.Status, page.Message())
			}
		}
		expect(t, "her game", c.Get("/play/chess").Piece("a8"), "R")
	})
}
