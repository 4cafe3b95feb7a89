package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"asobiban/game"
)

// maxBonus keeps a score with its bonus short of a decided one.
const maxBonus = 4000

// A candidate is a move at the root.
type candidate struct {
	move  game.Move
	score int
	// bonus is the level's noise: a liking for the move that lasts the whole search.
	bonus int
}

func (c candidate) total() int {
	if isDecided(c.score) {
		return c.score
	}
	return c.score + c.bonus
}

// listCandidates lists the candidates, best first by how the board looks after each.
// Bonuses follow Gumbel's distribution, which makes the best total a softmax
// choice: small slips are common and blunders rare.
func (s *Searcher) listCandidates(noise int, rng *rand.Rand) {
	root, next := &s.frames[0], &s.frames[1]
	s.budget.extend(math.MaxInt, func() bool { return false })
	s.candidates = s.candidates[:0]
	for _, m := range root.Moves(root.moves[:0]) {
		next.follow(root, m)
		score, final := s.visit(1)
		if !final {
			score = next.evaluate()
		}
		bonus := -float64(noise) * math.Log(rng.ExpFloat64())
		if s.tempter != nil {
			bonus += float64(s.tempter.Temptation(m))
		}
		s.candidates = append(s.candidates, candidate{m, -score, int(min(max(bonus, -maxBonus), maxBonus))})
	}
	s.candidates = s.oversight.ofOwn(s.candidates)
	slices.SortStableFunc(s.candidates, func(a, b candidate) int { return cmp.Compare(b.total(), a.total()) })
}

// deepen searches one ply deeper each time, until the budget is spent or more
// would change nothing. It gives the last depth that it finished.
func (s *Searcher) deepen() int {
	for s.depth = 1; ; s.depth++ {
		s.searchRoot()
		if s.budget.spent {
			return s.depth - 1
		}
		// Reductions can hide a quicker win, hence the doubled distance.
		score := s.candidates[0].score
		proved := isDecided(score) && s.depth >= 2*(win-max(score, -score))
		if proved || s.depth == maxDepth {
			return s.depth
		}
	}
}

// searchRoot moves each candidate that proves the best so far to the front,
// so that an unfinished pass still counts.
func (s *Searcher) searchRoot() {
	root, next := &s.frames[0], &s.frames[1]
	for i, c := range s.candidates {
		alpha := -infinity
		if i > 0 {
			if alpha = s.candidates[0].total(); !isDecided(alpha) {
				alpha -= c.bonus
			}
		}
		next.follow(root, c.move)
		c.score = s.searchMove(1, s.depth-1, 0, alpha, infinity, i == 0)
		if s.budget.spent {
			return
		}
		if c.score > alpha {
			copy(s.candidates[1:i+1], s.candidates)
			s.candidates[0] = c
		}
	}
}
