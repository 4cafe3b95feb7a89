package search

// urgentPlies is how far past the horizon a threat is still answered with every move.
const urgentPlies = 4

// quiesce plays out the exchanges beyond the horizon, so that only calm
// positions are judged. The mover may decline them, unless under threat.
func (s *Searcher) quiesce(ply, beyond, alpha, beta int) int {
	if score, final := s.visit(ply); final {
		return score
	}
	f, next := &s.frames[ply], &s.frames[ply+1]
	best := -infinity
	if f.urgent && beyond < urgentPlies {
		f.moves = f.Moves(f.moves[:0])
	} else {
		if best = s.evaluations.evaluate(f); best >= beta || f.tactician == nil {
			return best
		}
		f.moves = f.tactician.NoisyMoves(f.moves[:0])
	}
	if ply == 1 {
		f.moves = s.oversight.ofReplies(f.moves, best == -infinity)
	}
	s.rank(f, 0)
	declined := best
	for i := 0; i < len(f.moves) && best < beta && !s.budget.spent; i++ {
		m := f.pick(i)
		next.follow(f, m)
		if f.appraiser != nil && declined > -infinity && !next.urgent {
			if most := declined + f.appraiser.Gain(m) + 2*s.margin; most <= alpha {
				best = max(best, most)
				continue
			}
		}
		best = max(best, -s.quiesce(ply+1, beyond+1, -beta, -max(alpha, best)))
	}
	return best
}
