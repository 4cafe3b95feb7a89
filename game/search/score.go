package search

import "fmt"

// A Unit says what a Score's value counts.
type Unit uint8

// The units.
const (
	// Points are an estimate, in which 100 is about the least piece and a draw is 0.
	Points Unit = iota
	// Plies count down to a forced end: above zero to a win, below zero to a loss.
	Plies
	// Margin is the final difference in the count, when both sides play perfectly.
	Margin
)

// A Score says how a line ends for the side that begins it. It leans to neither side.
type Score struct {
	Unit  Unit
	Value int
}

// typed sorts out the kinds of score that the search packs into one number.
func typed(score int) Score {
	switch {
	case score >= decided:
		return Score{Plies, win - score}
	case score <= -decided:
		return Score{Plies, -win - score}
	}
	return Score{Points, score}
}

// Won reports whether the side can force a win.
func (s Score) Won() bool { return s.Unit != Points && s.Value > 0 }

// Lost reports whether its opponent can.
func (s Score) Lost() bool { return s.Unit != Points && s.Value < 0 }

func (s Score) String() string {
	return fmt.Sprintf("%+d %s", s.Value, [...]string{"points", "plies", "margin"}[s.Unit])
}
