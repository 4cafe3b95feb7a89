package coach

import "strings"

// animals runs from the weakest.
const animals = "rcdwptle"

// hunt names the captures that surprise a beginner.
func hunt(r *Reason, t trace) {
	m := t.moves[r.At]
	files, ranks := apart(t.game, m.From(), m.To())
	rank := func(piece byte) int { return strings.IndexByte(animals, kind(piece)) }
	switch {
	case kind(r.Piece) == 'r' && kind(r.Victim) == 'e':
		r.Motif = Rat
	case rank(r.Piece) < rank(r.Victim):
		r.Motif = Snare
	case files*files+ranks*ranks > 1:
		r.Motif = Leap
	default:
		r.markDouble(t)
	}
}

// den marks the animal that gets in, where it sets out, and its way.
func den(r *Reason, t trace) {
	if t.end().Outcome().Why != "end.den" {
		return
	}
	last := len(t.moves) - 1
	runner := t.moves[last].To()
	r.Motif, r.Piece, r.At = Den, t.end().At(runner).Piece, last%2
	for ply := last; ply >= 0; ply -= 2 {
		if m := t.moves[ply]; m.To() == runner {
			r.Targets, runner = r.Targets.With(runner), m.From()
		}
	}
	r.Actors = only(runner)
}
