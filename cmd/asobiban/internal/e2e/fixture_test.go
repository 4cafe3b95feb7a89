package e2e

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

func TestADatabaseOfEveryFormatOpensWholeAndPlaysOn(t *testing.T) {
	fixtures, _ := filepath.Glob("../../testdata/format-*.db")
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) { openFixture(t, fixture) })
	}
}

// openFixture expects what TestMakeAFixture leaves.
func openFixture(t *testing.T, fixture string) {
	var keys fixtureKeys
	copied := storetest.SQLite(t)
	data, dataErr := os.ReadFile(fixture)
	text, textErr := os.ReadFile(keysPath(fixture))
	if err := errors.Join(dataErr, textErr, json.Unmarshal(text, &keys), os.WriteFile(copied, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	server := webtest.StartOn(t, copied)
	base, _ := url.Parse(server.URL)
	person := func(name string) *webtest.Client {
		c := server.Client(t)
		c.HTTP.Jar.SetCookies(base, []*http.Cookie{{Name: "asobiban", Value: keys.Cookies[name]}})
		return c
	}
	resumeAlone(t, person("alone"))
	resumeRoom(t, keys.Room, person("host"), person("guest"))
	if keys.Class != "" {
		resumeClass(t, keys.Class, person("teacher"), person("black"), person("white"))
		goOnAsAClub(t, keys.Class, person("teacher"), person("black"), server.Client(t))
		return
	}
	if keys.Cookies["solver"] != "" {
		resumePuzzles(t, person("solver"))
	}
	resumeClub(t, keys.Club, person("teacher"), server.Client(t), server.Client(t))
	resumeCard(t, keys.Card, person("collector"), server.Client(t))
}

func pressed(page *webtest.Page, action string) bool {
	return page.Has(webtest.Action(action) + `[aria-pressed="true"]`)
}

func resumeAlone(t *testing.T, c *webtest.Client) {
	hasami := c.Get("/play/hasami")
	expectEqual(t, "the Hasami Shogi moves", hasami.Piece("5e")+hasami.Piece("4d"), "Pp")
	expectEqual(t, "the rules", strings.Contains(c.Get("/play/hasami/download").Header.Get("Content-Disposition"), "short"), true)
	expectEqual(t, "hints", pressed(hasami, "hint"), false)
	expectEqual(t, "the selection", hasami.Squares("[data-selected]"), "1i")
	expectEqual(t, "the next move", hasami.Click("1f").Piece("1f"), "P")

	othello := c.Get("/play/othello")
	expectEqual(t, "the stones", othello.Squares("[data-piece]"), "d4 d5 e4 e5 f5")
	expectEqual(t, "sound", pressed(othello, "sound"), true)
	expectEqual(t, "the trap that fires", othello.Click("f6").Squares(`:has(.burst[src$="skip.svg"])`), "f6")

	chess := c.Get("/play/chess")
	expectEqual(t, "the pawn after the reset", chess.Piece("e2"), "P")
	expectEqual(t, "the flipped board's corner", chess.Find("[data-square]").AttrOr("data-square", ""), "h1")
	chess = chess.Act("restore").Click("g1 f3")
	expectEqual(t, "the game that was set aside", chess.Piece("e4")+chess.Piece("e5")+chess.Piece("f3"), "PpN")

	jungle := c.Get("/play/jungle").Click("g3 g4")
	expectEqual(t, "the turn once the computer has replied", jungle.Board("turn"), "first")
	jungle = jungle.Act("undo")
	expectEqual(t, "the Jungle game a move and a reply back", jungle.Piece("a4")+jungle.Piece("g3"), "ER")
}

func resumeRoom(t *testing.T, path string, host, guest *webtest.Client) {
	for client, want := range map[*webtest.Client]string{host: "first a1 b1 c1", guest: "second a8 b8 c8"} {
		page := client.Get(path)
		expectEqual(t, "the seat and its traps", page.Board("seat")+" "+page.Squares(":has(.trap)"), want)
	}
	guest.Get(path).Click("f6")
	expectEqual(t, "the room's stones", host.Get(path).Click("e6").Squares("[data-piece]"), "d4 d5 e4 e5 e6 f5 f6")
}

func resumeClass(t *testing.T, path string, teacher, black, white *webtest.Client) {
	expectEqual(t, "white's seat", white.Get(path).Click("f6").Board("seat"), "second")
	expectEqual(t, "the board's stones", black.Get(path).Click("e6").Squares("[data-piece]"), "d4 d5 e4 e5 e6 f5 f6")
	white.Get(path).Act("resign")
	teacher.Get(path).Act("pair")
	expectEqual(t, "the third round's stones", black.Get(path).Squares("[data-piece]"), "d4 d5 e4 e5")
	// Each pupil has now won one round, and lost the other.
	standings := teacher.Get(path + "/standings.csv").Body
	expectEqual(t, standings, strings.Count(standings, ",2,1,0,1,"), 2)
}

// goOnAsAClub follows resumeClass with next week's meeting, to which one pupil comes, on a new PC.
func goOnAsAClub(t *testing.T, path string, teacher, oldPC, newPC *webtest.Client) {
	teacher.Get(path).Act("today")
	expectEqual(t, "animals on offer at a pupil's old PC", oldPC.Get(path).Find("[data-pupil]").Length(), 2)
	newPC.Get(path).Press("[data-pupil]")
	expectEqual(t, "her past games", newPC.Get("/me").Has("[data-past-game]"), true)
	expectEqual(t, "boards", teacher.Get(path).Act("pair").Find(".tile").Length(), 1)
	expectEqual(t, "her opponent", newPC.Get(path).Find(".seat:not(.you) strong").Text(), "Computer")
	standings := teacher.Get(path + "/standings.csv").Body
	expectEqual(t, standings, strings.Count(standings, ",2,1,0,1,"), 2)
}
