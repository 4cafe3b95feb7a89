package hasami

import (
	"slices"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/gametest"
)

func TestTheNoisyMovesAndThoseTriedFirstAreExactlyTheCaptures(t *testing.T) {
	for _, p := range gametest.Unfinished(t, Game) {
		p := p.(*position)
		noisy, captures := p.NoisyMoves(nil), 0
		for _, m := range p.Moves(nil) {
			takes := p.Captures(m).Len() > 0
			if takes != slices.Contains(noisy, m) || takes != (p.Priority(m) > 0) {
				t.Fatalf("%s: %s is misjudged", p, Game.MoveName(m))
			} else if takes {
				captures++
			}
		}
		if len(noisy) != captures {
			t.Fatalf("%s: %d noisy moves for %d captures", p, len(noisy), captures)
		}
	}
}

func TestReachAgreesWithTheMoves(t *testing.T) {
	for _, p := range gametest.Unfinished(t, Game) {
		var want game.Set
		for _, m := range p.Moves(nil) {
			want = want.With(m.To())
		}
		if squares, moves := reach(p.(*position).pieces[p.Turn()], p.(*position).empty()); squares.set() != want || moves != len(p.Moves(nil)) {
			t.Fatalf("%s: it reaches %x in %d moves", p, squares, moves)
		}
	}
}

func TestTheEvaluationIsTheSameForBothSidesAndAllWaysUp(t *testing.T) {
	for _, p := range gametest.Unfinished(t, Game) {
		p := p.(*position)
		turned := &position{turn: p.turn.Other(), hunter: p.hunter.Other(), short: p.short, captures: [2]uint8{p.captures[1], p.captures[0]}}
		for sq := range game.Square(size * size) {
			if owner := p.At(sq).Owner; owner != game.Nobody {
				turned.toggle(owner.Other(), sq%size*size+size-1-sq/size)
			}
		}
		if turned.judge() != p.judge() {
			t.Fatalf("%s is %d, but %s is %d", p, p.judge(), turned, turned.judge())
		}
	}
}

func TestTheComputerFindsTheMove(t *testing.T) {
	for _, c := range []struct{ name, rules, position, good string }{
		{"two pieces rather than one", "classic", "7pp/9/Pp7/9/2Ppp4/9/9/9/2P2P3 b", "4i4e"},
		{"sealing a corner", "short", "pP5pp/9/9/9/9/9/9/9/P8 b", "9i9b"},
		{"the recapture that saves the game", "short", "9/9/9/5p3/3P1P3/8p/9/9/P8 w 3 0", "1f4f"},
	} {
		if got := gametest.Best(t, gametest.Play(t, Game, c.rules, c.position, "")); !strings.Contains(c.good, got) {
			t.Errorf("%s: it plays %s, want %s", c.name, got, c.good)
		}
	}
}
