package search

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"asobiban/game"
)

const (
	// firstPassNodes bounds the first pass, which runs whatever the limits say.
	firstPassNodes = 200_000
	// solverOverrun is how many times its estimate a Solver may take before it is stopped.
	solverOverrun = 40
	// firstWindow is how far a score is expected to move in a pass, once the first passes are over.
	firstWindow, unsteadyDepth = 40, 3
)

// Limits says how far an analysis goes. No clock is among them, so an analysis repeats.
type Limits struct {
	// Nodes is the most to visit. One ply and its exchanges are searched even with none.
	Nodes int
	// Enough is the nodes after which no new pass begins. Zero is half of Nodes.
	Enough int
	// Depth is the most plies to search in full. Zero leaves that to Nodes.
	Depth int
	// Solve is the highest SolveCost at which an endgame is solved instead of searched.
	Solve int
	// Lines is how many of the best moves get a line. Zero is one.
	Lines int
	// With lists legal moves that get a line too, however bad they are.
	With []game.Move
}

// A Line is a move and the best play that follows it, to a calm position or the game's end.
type Line struct {
	Moves []game.Move
	Score Score
}

// An Analysis holds lines of one depth, so their scores can be compared.
type Analysis struct {
	// Lines has the best first.
	Lines []Line
	// Depth is in plies, and zero if the lines are solved.
	Depth int
	Nodes int
}

// Of gives the line that begins with a move, or one with no moves.
func (a Analysis) Of(m game.Move) Line {
	for _, line := range a.Lines {
		if line.Moves[0] == m {
			return line
		}
	}
	return Line{}
}

// Analyse judges a position as an onlooker would: with no noise, no dislike of
// draws and no hunter. It uses all that the position holds, so give it a View.
// The keys are those of Match.Keys, or nil.
func (s *Searcher) Analyse(ctx context.Context, p game.Position, keys []uint64, limits Limits) (Analysis, error) {
	if p.Outcome().Over() {
		return Analysis{}, game.ErrOver
	}
	for _, m := range limits.With {
		if why := p.Check(m); why.Code != "" {
			return Analysis{}, why
		}
	}
	limits.Lines = max(limits.Lines, 1)
	interrupted := func() bool {
		runtime.Gosched() // Pages come before thinking.
		return ctx.Err() != nil
	}
	s.resetImpartial(p, keys, min(max(limits.Nodes, limits.Solve/4, minSlots), levelSlots))

	var analysis Analysis
	if solver, ok := p.(Solver); ok && solver.SolveCost() <= limits.Solve {
		s.budget.extend(solverOverrun*limits.Solve*(limits.Lines+len(limits.With)), interrupted)
		analysis.Lines = s.solveLines(p, limits)
		clear(s.transpositions)
	}
	if analysis.Lines == nil {
		analysis = s.deepenLines(limits, interrupted)
	}
	analysis.Nodes = s.budget.nodes
	return analysis, ctx.Err()
}

func (s *Searcher) resetImpartial(p game.Position, keys []uint64, slots int) {
	// To come back to a position once throws nothing away. Only a third time draws.
	drawing, seen := []uint64{p.Key()}, make(map[uint64]bool, len(keys))
	for _, key := range keys {
		if seen[key] {
			drawing = append(drawing, key)
		}
		seen[key] = true
	}
	s.reset(p.Clone(), drawing, slots)
	s.contempt = 0
	for ply := range s.frames {
		f := &s.frames[ply]
		f.appraiser, _ = f.Position.(Appraiser)
		if umpire, ok := f.Position.(Umpire); ok {
			umpire.Impartial()
		}
	}
}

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
