package e2e

import (
	"encoding/json"
	"flag"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

var newFixture = flag.String("fixture", "", "make this fixture in cmd/asobiban/testdata from today's code, such as format-2.db")

// fixtureKeys open a fixture's games. They are kept beside it, as JSON.
type fixtureKeys struct {
	Room string
	// Class is in format 1, with a round under way. Later formats have a Club and a Card's code.
	Class, Club, Card string `json:",omitempty"`
	// Cookies has each person's session token.
	Cookies map[string]string
}

func keysPath(fixture string) string { return strings.TrimSuffix(fixture, ".db") + ".json" }

// TestMakeAFixture throws its fixture away unless -fixture names it.
func TestMakeAFixture(t *testing.T) {
	t.Parallel()
	fixture := filepath.Join("../../testdata", *newFixture)
	if *newFixture == "" {
		fixture = filepath.Join(t.TempDir(), "trial.db")
	}
	server := webtest.Start(t)
	people := map[string]*webtest.Client{}
	for _, name := range []string{"alone", "host", "guest", "teacher", "cat", "dog", "collector", "solver"} {
		people[name] = server.Client(t)
	}
	keys := fixtureKeys{Cookies: map[string]string{}}
	playAlone(people["alone"])
	keys.Room = playInARoom(people["host"], people["guest"])
	keys.Club = playInAClub(people["teacher"], people["cat"], people["dog"])
	keys.Card = fillACard(t, people["collector"], server.DSN)
	solvePuzzles(t, people["solver"])
	base, _ := url.Parse(server.URL)
	for name, client := range people {
		for _, cookie := range client.HTTP.Jar.Cookies(base) {
			if cookie.Name == "asobiban" {
				keys.Cookies[name] = cookie.Value
			}
		}
	}
	server.Close()

	db, never := storetest.Connect(t, server.DSN), time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
	for _, table := range storetest.Tables {
		result, err := db.Exec("UPDATE "+table+" SET expires = ?", never)
		if err != nil {
			t.Fatal(err)
		}
		if rows, _ := result.RowsAffected(); rows == 0 {
			t.Fatalf("the fixture would have no %s", table)
		}
	}
	if _, err := db.Exec("VACUUM INTO ?", fixture); err != nil { // It refuses to replace a fixture.
		t.Fatal(err)
	}
	text, _ := json.MarshalIndent(keys, "", "\t")
	if err := os.WriteFile(keysPath(fixture), append(text, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
	openFixture(t, fixture)
}

func playAlone(c *webtest.Client) {
	const trapped = "---------------------------OX------XO--------------------------- X X:f6:skip O:a1:surround"
	c.Post("/play/othello/new", "position", trapped).Act("sound").Click("f5")
	c.Post("/play/jungle/new", "opponent", "2").Click("a3 a4")
	c.Get("/play/chess").Click("e2 e4 e7 e5").Act("reset").Act("flip")
	c.Post("/play/hasami/new", "rules", "short").Click("5i 5e 4a 4d").Act("hint").Click("1i")
}

func playInARoom(host, guest *webtest.Client) (path string) {
	path = host.Post("/rooms", "game", "othello").Path
	guest.Get(path).Act("join")
	host.Get(path).Act("start").Click("a1 b1 c1")
	guest.Get(path).Click("a8 b8 c8")
	host.Get(path).Click("f5")
	return path
}
