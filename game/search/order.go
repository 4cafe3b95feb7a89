package search

import "asobiban/game"

// Moves are tried by rank: the table's move, those that win something, the
// killers, and then the other quiet moves by their history.
const (
	hashRank   = 1 << 30
	noisyRank  = 1 << 24
	killerRank = 1 << 20
	maxHistory = 1 << 13
)

// history scores each side's quiet moves by how often they have refuted a line.
type history [2][128][128]int16

func (h *history) of(side game.Side, m game.Move) *int16 {
	return &h[side&1][m.From()&127][m.To()&127]
}

// add moves a score towards ±maxHistory, the more slowly the nearer it is.
func (h *history) add(side game.Side, m game.Move, bonus int) {
	score := h.of(side, m)
	*score += int16(bonus - int(*score)*max(bonus, -bonus)/maxHistory)
}

// rank ranks the frame's moves.
func (s *Searcher) rank(f *frame, hashMove game.Move) {
	side := f.Turn()
	f.ranks = f.ranks[:0]
	for _, m := range f.moves {
		rank := f.priority(m)
		switch {
		case m == hashMove:
			rank = hashRank
		case rank > 0:
			rank += noisyRank
		case m == f.killers[0]:
			rank = killerRank + 1
		case m == f.killers[1]:
			rank = killerRank
		default:
			rank += int(*s.history.of(side, m))
		}
		f.ranks = append(f.ranks, int32(rank))
	}
}

// pick brings the best of the moves from i on to place i. Most nodes need only
// their first few moves, so this beats sorting.
func (f *frame) pick(i int) game.Move {
	best, bestRank := i, f.ranks[i]
	for j := i + 1; j < len(f.ranks); j++ {
		if f.ranks[j] > bestRank {
			best, bestRank = j, f.ranks[j]
		}
	}
	f.moves[i], f.moves[best] = f.moves[best], f.moves[i]
	f.ranks[i], f.ranks[best] = f.ranks[best], f.ranks[i]
	return f.moves[i]
}

// learn notes that move i refuted the line, and that those before it did not.
func (s *Searcher) learn(f *frame, i, depth int) {
	m, side := f.moves[i], f.Turn()
	if f.priority(m) > 0 {
		return
	}
	if f.killers[0] != m {
		f.killers = [2]game.Move{m, f.killers[0]}
	}
	bonus := min(16*depth*depth, maxHistory/8)
	s.history.add(side, m, bonus)
	for j, failed := range f.moves[:i] {
		if f.ranks[j] < noisyRank {
			s.history.add(side, failed, -bonus)
		}
	}
}
