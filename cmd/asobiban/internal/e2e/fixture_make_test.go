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
	Room, Class string
	// Cookies has each person's session token.
	Cookies map[string]string
}

func keysPath(fixture string) string { return strings.TrimSuffix(fixture, ".db") + ".json" }

func TestMakeAFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("skipped: -fixture names no file")
	}
	fixture := filepath.Join("../../testdata", *newFixture)
	server := webtest.Start(t)
	people := map[string]*webtest.Client{}
	for _, name := range []string{"alone", "host", "guest", "teacher", "black", "white"} {
		people[name] = server.Client(t)
	}
	keys := fixtureKeys{Cookies: map[string]string{}}
	playAlone(people["alone"])
	keys.Room = playInARoom(people["host"], people["guest"])
	keys.Class = playInAClass(people)
	base, _ := url.Parse(server.URL)
	for name, client := range people {
		keys.Cookies[name] = client.HTTP.Jar.Cookies(base)[0].Value
	}
	server.Close()

	db, never := storetest.Connect(t, server.DSN), time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
	for _, table := range []string{"sessions", "rooms", "classes"} {
		if _, err := db.Exec("UPDATE "+table+" SET expires = ?", never); err != nil {
			t.Fatal(err)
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

// playInAClass leaves the second round under way, with the sides swapped. Black wins the first.
func playInAClass(people map[string]*webtest.Client) (path string) {
	teacher := people["teacher"]
	path = teacher.Post("/classes", "game", "othello", "rules", "plain").Path
	people["black"].Get(path).Act("join")
	people["white"].Get(path).Act("join")
	for round := range 2 {
		teacher.Get(path).Act("pair")
		if people["black"].Get(path).Board("seat") != "first" {
			people["black"], people["white"] = people["white"], people["black"]
		}
		if people["black"].Get(path).Click("f5"); round == 0 {
			people["white"].Get(path).Act("resign")
		}
	}
	return path
}
