// Package coach finds where a game turned, and why, in terms that a child can
// see on the board. It holds no human language: the views word its Reasons.
//
// A mistake is a fall in winning chances, so a game already lost draws no
// comment. Each move is judged on what its player could see. Budgets are in
// nodes, so the same game always gets the same review.
package coach

import "asobiban/game"

// Why says what has happened on the board at the end of a Reason's line.
type Why string

// What is wrong with a move.
const (
	// These lines begin with the move played.
	Loses        Why = "loses"
	AllowsWin    Why = "allows-win"
	AllowsCorner Why = "allows-corner"
	// These begin with the better move.
	MissesGain   Why = "misses-gain"
	MissesWin    Why = "misses-win"
	MissesCorner Why = "misses-corner"
	// Other has no line: the search found no simple reason.
	Other Why = "other"
)

// What is right with a move. The lines begin with it.
const (
	Wins        Why = "wins"
	Gains       Why = "gains"
	TakesCorner Why = "takes-corner"
	// Saves takes a piece out of a danger that would have cost it.
	Saves Why = "saves"
	// Defends parries a threat to win the game.
	Defends Why = "defends"
	// Threatens would gain something if the opponent did nothing.
	Threatens Why = "threatens"
	// KeepsCorners offers no corner, where another move would.
	KeepsCorners Why = "keeps-corners"
	// Sound is a good move with no simple reason.
	Sound Why = "sound"
)

// Allowed reports whether it is the opponent who does the thing.
func (w Why) Allowed() bool { return w == Loses || w == AllowsWin || w == AllowsCorner }

// Missed reports whether the line is one that the mover passed by.
func (w Why) Missed() bool { return w == MissesGain || w == MissesWin || w == MissesCorner }

// A Motif is how the thing happens, in the game's own terms.
type Motif string

// The motifs. Piece is the one that acts, and Victim the one that it takes.
const (
	Capture Motif = "capture"
	// Trade is an exchange in which both sides take, and one takes more.
	Trade Motif = "trade"
	// Double is a move after which two pieces are in danger, and one is taken.
	Double Motif = "double"
	// Ending is a win that has no motif of its own.
	Ending Motif = "ending"

	Sandwich Motif = "sandwich"
	Surround Motif = "surround"

	Corner Motif = "corner"
	// Stones is a game of Othello played to its count.
	Stones Motif = "stones"

	Fork      Motif = "fork"
	Promotion Motif = "promotion"
	Mate      Motif = "mate"

	Den Motif = "den"
	// Snare is a capture on a trap, Leap one across the river, and Rat that of an elephant by a rat.
	Snare Motif = "snare"
	Leap  Motif = "leap"
	Rat   Motif = "rat"
)

// A Reason is a claim about a move, with the line that shows it to be true.
type Reason struct {
	Why   Why   `json:"why"`
	Motif Motif `json:"motif,omitzero"`
	// Line starts from the position before the move. It includes passes.
	Line []game.Move `json:"line,omitzero"`
	// At is how many plies of the line lead to the board that shows the motif best.
	At int `json:"at,omitzero"`
	// Actors are the pieces on that board that do the thing, and Targets the
	// pieces or squares that they are after.
	Actors  game.Set `json:"actors,omitzero"`
	Targets game.Set `json:"targets,omitzero"`
	// Piece and Victim are letters of the position notation, or zero.
	Piece  byte `json:"piece,omitzero"`
	Victim byte `json:"victim,omitzero"`
}
