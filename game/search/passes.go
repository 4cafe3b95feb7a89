package search

import (
	"cmp"
	"slices"

	"asobiban/game"
)

const (
	// firstPassNodes bounds an analysis's first pass, which runs whatever the limits say.
	firstPassNodes = 200_000
	// firstWindow is how far a score is expected to move in a pass, once past unsteadyDepth.
	firstWindow, unsteadyDepth = 40, 3
)

// A rootLine is a move at the root. Its moves go on past the first only if its score is exact.
type rootLine struct {
	moves []game.Move
	score int
}

func byScore(a, b rootLine) int { return cmp.Compare(b.score, a.score) }

// deepenLines gives the lines of the last pass that it finished.
func (s *Searcher) deepenLines(limits Limits, interrupted func() bool) Analysis {
	root, next := &s.frames[0], &s.frames[1]
	var lines []rootLine
	for _, m := range root.Moves(root.moves[:0]) {
		next.follow(root, m)
		lines = append(lines, rootLine{[]game.Move{m}, -next.evaluate()})
	}
	slices.SortStableFunc(lines, byScore)

	began, depth := s.budget.nodes, 0
	s.budget.extend(began+max(limits.Nodes, firstPassNodes), interrupted)
	for depth < cmp.Or(min(limits.Depth, maxDepth), maxDepth) {
		s.depth = depth + 1
		deeper := s.searchLines(lines, limits)
		if s.budget.spent {
			break
		}
		lines, depth = deeper, s.depth
		// A pass takes about as long as all before it, and an unfinished one is wasted.
		if s.budget.nodes-began >= cmp.Or(limits.Enough, (limits.Nodes+1)/2) || proved(limits.wanted(lines), depth) {
			break
		}
		s.budget.extend(began+limits.Nodes, interrupted)
	}

	analysis := Analysis{Depth: depth}
	s.budget.extend(s.budget.nodes+firstPassNodes, interrupted)
	for _, line := range limits.wanted(lines) {
		analysis.Lines = append(analysis.Lines, Line{s.settle(line.moves), typed(line.score)})
	}
	return analysis
}

// wanted picks, from lines in order, those that were asked for.
func (l Limits) wanted(lines []rootLine) []rootLine {
	var wanted []rootLine
	for i, line := range lines {
		if i < l.Lines || slices.Contains(l.With, line.moves[0]) {
			wanted = append(wanted, line)
		}
	}
	return wanted
}

// proved reports whether more depth would change nothing. Reductions can hide
// a quicker win, hence the doubled distance.
func proved(lines []rootLine, depth int) bool {
	return !slices.ContainsFunc(lines, func(l rootLine) bool { return depth < 2*(win-max(l.score, -l.score)) })
}

// searchLines is one pass. A move that is not wanted is only shown to be no
// better than the last that is.
func (s *Searcher) searchLines(lines []rootLine, limits Limits) []rootLine {
	root, next := &s.frames[0], &s.frames[1]
	var scored, rest []rootLine
	for _, line := range lines {
		m, alpha := line.moves[0], -infinity
		if len(scored) >= limits.Lines && !slices.Contains(limits.With, m) {
			alpha = scored[limits.Lines-1].score
		}
		next.follow(root, m)
		var score int
		if alpha == -infinity {
			score = s.searchNear(line.score)
		} else {
			score = s.searchMove(1, s.depth-1, 0, alpha, infinity, false)
		}
		switch {
		case s.budget.spent:
			return nil
		case score > alpha:
			scored = append(scored, rootLine{s.recall(m), score})
			slices.SortStableFunc(scored, byScore)
		default:
			rest = append(rest, rootLine{line.moves[:1], -infinity})
		}
	}
	return append(scored, rest...)
}

// searchNear scores a root move exactly. A narrow window round the last pass's score is quicker, and widens if it misses.
func (s *Searcher) searchNear(guess int) int {
	alpha, beta := -infinity, infinity
	if s.depth > unsteadyDepth && !isDecided(guess) {
		alpha, beta = guess-firstWindow, guess+firstWindow
	}
	for window := 3 * firstWindow; ; window *= 3 {
		switch score := -s.search(1, s.depth-1, -beta, -alpha); {
		case s.budget.spent, alpha < score && score < beta:
			return score
		case score <= alpha:
			alpha = max(score-window, -infinity)
		default:
			beta = min(score+window, infinity)
		}
	}
}
