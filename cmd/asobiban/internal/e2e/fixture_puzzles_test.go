package e2e

import (
	"path"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game/chess"
	"asobiban/game/puzzle"
)

// solvePuzzles misses a mate in a game, and solves the three puzzles after which it comes back.
func solvePuzzles(t *testing.T, c *webtest.Client) {
	c.Get("/play/chess").Click("f2 f3 e7 e5 g2 g4 a7 a6 a2 a3 d8 h4")
	page := c.Get("/puzzles/chess")
	for range 3 {
		address, _, _ := strings.Cut(page.Path, "?")
		p, found := puzzle.ByID(chess.Game, path.Base(address))
		expectEqual(t, "a puzzle at "+page.Path, found, true)
		for ply := 0; ply < len(p.Solution); ply += 2 {
			page = page.Move(p.Game, p.Solution[ply])
		}
		page = c.Get(page.Find("a#next").AttrOr("href", ""))
	}
}

func resumePuzzles(t *testing.T, c *webtest.Client) {
	expectEqual(t, "the first puzzle's stamp", c.Get("/me").Has("[data-stamp]"), true)
	expectEqual(t, "the puzzle from her own game", c.Get("/puzzles/chess").Click("d8 h4").Board("puzzle"), "solved")
}
