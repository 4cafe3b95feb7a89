package search

// urgentPlies is how far past the horizon a threat is still answered with every move.
const urgentPlies = 4

// quiesce plays out the exchanges beyond the horizon, so that only calm
// positions are judged. The mover may decline them, unless under threat.
func (s *Searcher) quiesce(ply, beyond, alpha, beta int) int {
	if score, final := s.visit(ply); final {
		return score
	}
	f := &s.frames[ply]
	best := -infinity
	if f.urgent && beyond < urgentPlies {
		f.moves = f.Moves(f.moves[:0])
	} else {
		if best = f.evaluate(); best >= beta || f.tactician == nil {
			return best
		}
		f.moves = f.tactician.NoisyMoves(f.moves[:0])
	}
	if ply == 1 {
		f.moves = s.oversight.ofReplies(f.moves, best == -infinity)
	}
	s.rank(f, 0)
	for i := 0; i < len(f.moves) && best < beta && !s.budget.spent; i++ {
		s.frames[ply+1].follow(f, f.pick(i))
		best = max(best, -s.quiesce(ply+1, beyond+1, -beta, -max(alpha, best)))
	}
	return best
}
