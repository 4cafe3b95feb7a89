package coach

import "asobiban/game"

// gainReason describes a line at whose end a side's lead has grown.
func (s style) gainReason(why Why, t trace, by game.Side) Reason {
	r := Reason{Why: why, Line: t.moves}
	r.markCapture(t, t.biggest(by))
	if r.Motif == Capture && t.biggest(by.Other()) >= 0 {
		r.Motif = Trade
	}
	if s.capture != nil {
		s.capture(&r, t)
	}
	return r
}

// winReason describes a line that ends the game.
func (s style) winReason(why Why, t trace) Reason {
	r := Reason{Why: why, Motif: Ending, Line: t.moves, At: len(t.moves)}
	if s.win != nil {
		s.win(&r, t)
	}
	return r
}

// cornerReason describes a line in which the move at a ply takes a corner.
func cornerReason(why Why, t trace, ply int) Reason {
	r := Reason{Why: why, Motif: Corner, Line: t.first(ply + 1).moves, At: ply, Targets: only(t.moves[ply].To())}
	if ply > 0 {
		r.Actors = only(t.moves[0].To())
	}
	return r
}

// markCapture points at the board on which the move at a ply is about to gain something.
func (r *Reason) markCapture(t trace, ply int) {
	board, m := t.boards[ply], t.moves[ply]
	r.Motif, r.At, r.Actors, r.Targets = Capture, ply, only(m.From()), board.Captures(m)
	r.Piece = board.At(m.From()).Piece
	for sq := range r.Targets.All() {
		r.Victim = board.At(sq).Piece
	}
	if m.Choice() != 0 {
		r.Motif, r.Targets = Promotion, only(m.To())
	}
}

// markDouble goes back from a capture to the move that prepared it, if that
// left a second piece in danger and the victim had been safe until then.
func (r *Reason) markDouble(t trace) bool {
	if r.At < 2 {
		return false
	}
	before, after, m := t.boards[r.At-2], t.boards[r.At-1], t.moves[r.At-2]
	threatened := after.Threatened()
	if threatened.Union(r.Targets) != threatened || threatened == r.Targets {
		return false
	}
	for _, earlier := range before.Moves(nil) {
		if before.Captures(earlier) == r.Targets {
			return false
		}
	}
	r.Motif, r.At, r.Actors, r.Targets = Double, r.At-1, only(m.To()), threatened
	return true
}

// apart gives the files and ranks from one square to another.
func apart(g *game.Game, from, to game.Square) (files, ranks int) {
	width := len(g.Files)
	return int(to)%width - int(from)%width, int(to)/width - int(from)/width
}

// step gives the square some files and ranks away, or NoSquare off the board.
func step(g *game.Game, from game.Square, files, ranks int) game.Square {
	width := len(g.Files)
	file, rank := int(from)%width+files, int(from)/width+ranks
	if file < 0 || file >= width || rank < 0 || rank >= len(g.Ranks) {
		return game.NoSquare
	}
	return game.Square(rank*width + file)
}

// kind gives a piece's letter whichever side it is on.
func kind(piece byte) byte { return piece | 0x20 }
