package coach

import "asobiban/game"

// A Point is a Reason without its line: enough to say it, small to keep, and comparable.
type Point struct {
	Why             Why
	Motif           Motif
	At              int
	Actors, Targets game.Set
	Piece, Victim   byte
}

// Point leaves the line out.
func (r Reason) Point() Point {
	return Point{r.Why, r.Motif, r.At, r.Actors, r.Targets, r.Piece, r.Victim}
}

// Reason gives the reason back, with no line.
func (p Point) Reason() Reason {
	return Reason{Why: p.Why, Motif: p.Motif, At: p.At, Actors: p.Actors, Targets: p.Targets, Piece: p.Piece, Victim: p.Victim}
}
