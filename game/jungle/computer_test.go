package jungle

import (
	"slices"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/gametest"
)

func TestNoisyMovesAreLegalAndHoldEveryCaptureAndWin(t *testing.T) {
	for _, p := range gametest.Unfinished(t, Game) {
		p := p.(*position)
		noisy := p.NoisyMoves(nil)
		for _, m := range p.Moves(nil) {
			wins := p.Captures(m).Len() > 0 || terrain(m.To()) == "den"
			if wins && !slices.Contains(noisy, m) || wins != (p.Priority(m) > 0) {
				t.Fatalf("%s: %s is misjudged", p, Game.MoveName(m))
			}
		}
		if slices.ContainsFunc(noisy, func(m game.Move) bool { return p.Check(m).Code != "" }) {
			t.Fatalf("%s: a noisy move is illegal", p)
		}
	}
}

func TestBesideAgreesWithTheSteps(t *testing.T) {
	for sq := range game.Square(squares) {
		if beside(only(sq)) != steps[sq] || distance(sq, game.First) != apart(sq, first(dens[game.First])) {
			t.Errorf("%s has the wrong neighbours or distance", Game.SquareName(sq))
		}
	}
}

func TestTheEvaluationIsTheSameForBothSides(t *testing.T) {
	for _, p := range gametest.Unfinished(t, Game) {
		p := p.(*position)
		turned := &position{turn: p.turn.Other(), simple: p.simple}
		for sq := range (game.Set{p.sides[0] | p.sides[1]}).All() {
			if err := turned.put((height-1-sq/width)*width+sq%width, p.At(sq).Piece^('a'-'A')); err != nil {
				t.Fatal(err)
			}
		}
		if turned.judge() != p.judge() {
			t.Fatalf("%s is %d, but %s is %d", p, p.judge(), turned, turned.judge())
		}
	}
}

func TestTheComputerFindsTheMove(t *testing.T) {
	for _, c := range []struct{ name, position, good string }{
		{"the den rather than a lion", "7/3C3/7/7/7/l6/E6/7/7 w", "d8d9"},
		{"the enemy at the door", "e6/7/7/7/7/t6/L6/2Cw3/7 w", "c2d2"},
		{"the elephant, with the rat", "7/3d3/7/7/7/e6/R6/3D3/7 w", "a3a4"},
		{"the race, by a jump", "7/7/7/7/7/d6/2T4/7/7 w", "c3c7"},
	} {
		if got := gametest.Best(t, gametest.Play(t, Game, "standard", c.position, "")); !strings.Contains(c.good, got) {
			t.Errorf("%s: it plays %s, want %s", c.name, got, c.good)
		}
	}
}
