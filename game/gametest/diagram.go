package gametest

import (
	"errors"
	"strings"
	"testing"

	"asobiban/game"
)

// draw gives a board as a diagram: a line for each rank, with a dot for an empty square.
func draw(g *game.Game, p game.Position) string {
	var drawn []byte
	for sq := range g.Squares() {
		gap := byte(' ')
		if (sq+1)%len(g.Files) == 0 {
			gap = '\n'
		}
		drawn = append(drawn, max(p.At(game.Square(sq)).Piece, '.'), gap)
	}
	return string(drawn)
}

// Drawn turns a diagram into a position's text, which goes on with rest.
// Water may be drawn as ~.
func Drawn(g *game.Game, diagram, rest string) string {
	empty, separator := "1", "/"
	if !strings.Contains(g.Rules[0].Start, "/") {
		empty, separator = "-", ""
	}
	letters := strings.NewReplacer(".", empty, "~", empty, " ", "", "\t", "", "\n", separator)
	return letters.Replace(strings.TrimSpace(diagram)) + " " + rest
}

// Play starts a match from a position, and plays moves such as "5i5e 5a5d".
func Play(t testing.TB, g *game.Game, rules, position, moves string) *game.Match {
	t.Helper()
	m, err := game.New(g, rules, position)
	if err != nil {
		t.Fatalf("%s: %v", position, err)
	}
	for name := range strings.FieldsSeq(moves) {
		if err := m.Play(Move(t, g, name)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return m
}

// Move reads a move's name.
func Move(t testing.TB, g *game.Game, name string) game.Move {
	t.Helper()
	m, ok := g.MoveNamed(name)
	if !ok {
		t.Fatalf("%s is no move of %s", name, g.Name)
	}
	return m
}

// Squares reads a set of squares such as "a1 h8".
func Squares(g *game.Game, names string) game.Set {
	var set game.Set
	for name := range strings.FieldsSeq(names) {
		set = set.With(g.SquareNamed(name))
	}
	return set
}

// WantBoard fails the test unless the match's board is as drawn.
func WantBoard(t testing.TB, m *game.Match, diagram string) {
	t.Helper()
	if got := draw(m.Game(), m.View(game.Nobody)); Drawn(m.Game(), got, "") != Drawn(m.Game(), diagram, "") {
		t.Errorf("the board is\n%swant%s", got, diagram)
	}
}

// Code gives the code of a refusal, and "" for no error.
func Code(err error) string {
	if why, ok := errors.AsType[game.Reason](err); ok {
		return why.Code
	} else if err != nil {
		return "not a reason: " + err.Error()
	}
	return ""
}

// WantRefusedPositions fails the test unless Parse refuses each text with the code given for it.
func WantRefusedPositions(t testing.TB, g *game.Game, rules string, codes map[string]string) {
	t.Helper()
	for text, want := range codes {
		if _, err := g.Parse(rules, text); Code(err) != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

// WantRefusedMoves fails the test unless the match refuses each move with the code given for it.
func WantRefusedMoves(t testing.TB, m *game.Match, codes map[string]string) {
	t.Helper()
	for name, want := range codes {
		if got := m.View(game.Nobody).Check(Move(t, m.Game(), name)); got.Code != want {
			t.Errorf("%s gives %q, want %q", name, got.Code, want)
		}
	}
}
