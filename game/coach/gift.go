package coach

import (
	"context"
	"slices"

	"asobiban/game"
	"asobiban/game/search"
)

// keepers is how many of the moves that keep every piece are compared with a gift.
const keepers = 8

// exchange is the pieces that a move wins, when both sides go on capturing for as long as it pays.
func exchange(p game.Position, m game.Move) int {
	after, reply := p.Clone(), 0
	after.Play(m)
	if tactician, ok := after.(search.Tactician); ok && after.Drawn() == "" && !after.Outcome().Over() {
		for _, next := range tactician.NoisyMoves(nil) {
			reply = max(reply, exchange(after, next))
		}
	}
	return p.Captures(m).Len() - reply
}

// gift gives the reason against a line whose first move leaves a piece to be
// taken at once, and which never wins it back.
func (t Turn) gift(line search.Line) (Reason, bool) {
	s, other := t.style(), t.Position.Turn().Other()
	if !s.gifts || line.Score.Won() || exchange(t.Position, line.Moves[0]) >= 0 {
		return Reason{}, false
	}
	losing, loss := playOut(t.Game, t.Position, line.Moves).lastingGain(other, gainPlies)
	if loss == 0 {
		return Reason{}, false
	}
	return s.gainReason(Loses, losing, other), true
}

// keeper finds a move that gives nothing away at once and is no worse than a gift, or zero.
// The search may see the piece fall later anyway, but a child's opponent has still to find how.
func (t Turn) keeper(ctx context.Context, gift game.Move, nodes int) game.Move {
	safe := slices.DeleteFunc(t.Position.Moves(nil), func(m game.Move) bool { return exchange(t.Position, m) < 0 })
	if len(safe) == 0 {
		return 0
	}
	analysis, err := t.analyse(ctx, nodes, append(slices.Clone(safe[:min(len(safe), keepers)]), gift)...)
	if err != nil {
		return 0
	}
	s := t.style()
	for _, line := range analysis.Lines {
		if slices.Contains(safe, line.Moves[0]) && s.chances(line.Score) >= s.chances(analysis.Of(gift).Score)-slight {
			return line.Moves[0]
		}
	}
	return 0
}
