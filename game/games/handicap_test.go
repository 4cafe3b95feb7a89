package games_test

import (
	"testing"

	"asobiban/game"
	"asobiban/game/games"
)

func TestEachHandicapCostsItsGiverMoreThanTheLast(t *testing.T) {
	for _, g := range games.All {
		for _, rules := range g.Rules {
			for _, giver := range []game.Side{game.First, game.Second} {
				last := 1
				for size := range game.MaxHandicap + 1 {
					m, err := game.NewHandicapped(g, rules.Name, game.Handicap{Size: size, Giver: giver})
					if err != nil {
						t.Fatal(err)
					}
					view := m.View(game.Nobody)
					lead := material(g, view, giver) - material(g, view, giver.Other())
					if lead >= last || (m.Scene() == game.Title) != rules.Traps || size > 0 && m.Record().Start != view.String() {
						t.Errorf("%s %s, %d from %v: %v in scene %d", g.Name, rules.Name, size, giver, view, m.Scene())
					}
					last = lead
				}
			}
		}
	}
}

// material is the count, or the pieces where the count is of captures.
func material(g *game.Game, p game.Position, side game.Side) int {
	pieces := 0
	for sq := range g.Squares() {
		if p.At(game.Square(sq)).Owner == side {
			pieces++
		}
	}
	return max(pieces, p.Score(side))
}

func TestAHandicapOutOfRangeIsRefused(t *testing.T) {
	for _, h := range []game.Handicap{{Size: -1}, {Size: game.MaxHandicap + 1}, {Size: 1, Giver: game.Nobody}} {
		if _, err := game.NewHandicapped(games.All[0], "", h); err == nil {
			t.Errorf("%+v was accepted", h)
		}
	}
}
