package coach

import "asobiban/game"

var directions = [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// sandwich marks the partners of the piece that captures.
func sandwich(r *Reason, t trace) {
	if !r.markDouble(t) {
		markPartners(r, t)
	}
}

// lastSandwich shows the capture that decided the game, if one did.
func lastSandwich(r *Reason, t trace) {
	for ply := len(t.moves) - 1; ply >= max(len(t.moves)-2, 0); ply-- {
		if t.boards[ply].Turn() == t.end().Outcome().Winner() && t.swing(ply) > 0 {
			r.markCapture(t, ply)
			markPartners(r, t)
		}
	}
}

func markPartners(r *Reason, t trace) {
	board, to := t.boards[r.At], t.moves[r.At].To()
	partner := func(sq game.Square) bool { return sq != game.NoSquare && board.At(sq).Owner == board.Turn() }
	r.Motif = Surround
	for _, d := range directions {
		end, run := step(t.game, to, d[0], d[1]), 0
		for ; r.Targets.Has(end); run++ {
			end = step(t.game, end, d[0], d[1])
		}
		if run > 0 && partner(end) {
			r.Motif, r.Actors = Sandwich, r.Actors.With(end)
		}
	}
	if r.Motif == Sandwich {
		return
	}
	for victim := range r.Targets.All() {
		for _, d := range directions {
			if sq := step(t.game, victim, d[0], d[1]); partner(sq) {
				r.Actors = r.Actors.With(sq)
			}
		}
	}
}
