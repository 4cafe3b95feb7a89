package web_test

import (
	"net/http"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game/chess"
	"asobiban/game/hasami"
	"asobiban/game/puzzle"
)

func TestTheNextPuzzleFollowsHerResults(t *testing.T) {
	c := webtest.Start(t).Client(t)
	page := c.Get("/puzzles/hasami")
	if p := puzzleAt(t, page, hasami.Game); p.Grade != 1 || c.Get("/me").Has("[data-stamp]") {
		t.Fatalf("a beginner gets %s, or has a stamp", p)
	}
	seen := map[string]bool{}
	for range 7 {
		p := puzzleAt(t, page, hasami.Game)
		if seen[p.ID] {
			t.Fatalf("%s came twice", p)
		}
		seen[p.ID] = true
		solved := solvePuzzle(t, page, p)
		if len(seen) <= 2 && (!c.Get("/me").Has("[data-stamp]") || solved.Has("#stamped") != (len(seen) == 1)) {
			t.Fatal("the first solved puzzle, and not the second, must bring a stamp")
		}
		page = c.Get(solved.Find("a#next").AttrOr("href", ""))
	}
	if p := puzzleAt(t, page, hasami.Game); p.Grade < 3 || c.Get("/puzzles/hasami").Path != page.Path {
		t.Errorf("after seven right she gets %s, or another at each look", p)
	}
}

func TestAThemeIsKeptToUntilItIsMastered(t *testing.T) {
	c := webtest.Start(t).Client(t)
	page := c.Get(c.Get("/puzzles/chess/themes").Find(`a[href$="theme=fork"]`).AttrOr("href", ""))
	for range puzzle.Mastery {
		p := puzzleAt(t, page, chess.Game)
		if p.Theme != "fork" || c.Get("/puzzles/chess/themes").Has(".mastered") {
			t.Fatalf("got %s, or mastery too soon", p)
		}
		page = c.Get(solvePuzzle(t, page, p).Find("a#next").AttrOr("href", ""))
	}
	if !c.Get("/puzzles/chess/themes").Has(`.mastered[href$="theme=fork"]`) {
		t.Error("the theme is not mastered")
	}
}

func TestAChanceMissedInHerOwnGameComesBackAsAPuzzle(t *testing.T) {
	server := webtest.Start(t)
	c := server.Client(t)
	// Black could mate with Qh4 at move 2, and does so only at move 3.
	if end := c.Get("/play/chess").Click("f2 f3 e7 e5 g2 g4 a7 a6 a2 a3 d8 h4"); end.Board("outcome") != "second" {
		t.Fatal("the game has not ended")
	}
	page := c.Get("/puzzles/chess?lang=en")
	for range 3 {
		page = c.Get(solvePuzzle(t, page, puzzleAt(t, page, chess.Game)).Find("a#next").AttrOr("href", ""))
	}
	if !strings.Contains(page.Find("h1").Text(), "From your own game") || page.Board("turn") != "second" || page.Click("d8 h4").Board("puzzle") != "solved" {
		t.Errorf("the fourth puzzle is %s: %q", page.Path, page.Find("#task").Text())
	}
	if status := server.Client(t).Get(page.Path).Status; status != http.StatusNotFound {
		t.Errorf("another child gets status %d", status)
	}
}
