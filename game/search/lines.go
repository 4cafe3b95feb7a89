package search

import (
	"math/bits"
	"slices"

	"asobiban/game"
)

// maxLine bounds a line that the table or a run of checks would make endless.
const maxLine = 32

// recall reads from the table the line of a root move that has just been searched.
func (s *Searcher) recall(first game.Move) []game.Move {
	at := &s.frames[1]
	at.follow(&s.frames[0], first)
	moves, seen := []game.Move{first}, []uint64{s.frames[0].Key()}
	for len(moves) < maxLine && !slices.Contains(seen, at.Key()) && !at.Outcome().Over() {
		known := s.transpositions.load(at.Key(), 0)
		if known.bound&atLeast == 0 || !slices.Contains(at.Moves(at.moves[:0]), known.move) {
			break
		}
		moves, seen = append(moves, known.move), append(seen, at.Key())
		at.Play(known.move)
	}
	return moves
}

// settle adds to a line the exchanges at its end, which the table does not hold.
func (s *Searcher) settle(moves []game.Move) []game.Move {
	at, next := &s.frames[1], &s.frames[2]
	at.CopyFrom(s.frames[0].Position)
	for _, m := range moves {
		at.Play(m)
	}
	for len(moves) < maxLine && !at.Outcome().Over() && at.Drawn() == "" {
		best, bestScore := game.Move(0), -infinity
		switch {
		case at.alarmist != nil && at.alarmist.Urgent():
			at.moves = at.Moves(at.moves[:0])
		case at.tactician != nil:
			at.moves, bestScore = at.tactician.NoisyMoves(at.moves[:0]), at.evaluate()
		default:
			return moves
		}
		for _, m := range at.moves {
			next.follow(at, m)
			if score := -s.quiesce(2, 1, -infinity, -bestScore); score > bestScore {
				best, bestScore = m, score
			}
		}
		if best == 0 || s.budget.spent {
			break
		}
		moves = append(moves, best)
		at.Play(best)
	}
	return moves
}

// solveLines gives nil if the budget runs out.
func (s *Searcher) solveLines(p game.Position, limits Limits) []Line {
	firsts := p.Moves(nil)
	if limits.Lines == 1 {
		best, _, ok := s.solve(p)
		if !ok {
			return nil
		}
		firsts = slices.DeleteFunc(firsts, func(m game.Move) bool { return m == best || !slices.Contains(limits.With, m) })
		firsts = slices.Insert(firsts, 0, best)
	}
	solved := make([]rootLine, len(firsts))
	for i, m := range firsts {
		if solved[i] = s.solveLine(p, m); s.budget.spent {
			return nil
		}
	}
	slices.SortStableFunc(solved, byScore)
	var lines []Line
	for _, line := range limits.wanted(solved) {
		lines = append(lines, Line{line.moves, Score{Margin, line.score}})
	}
	return lines
}

// solveLine plays perfectly from a first move to the game's end.
func (s *Searcher) solveLine(p game.Position, first game.Move) rootLine {
	at := p.Clone()
	at.Play(first)
	m, margin, ok := s.solve(at)
	line := rootLine{[]game.Move{first}, -margin}
	for ok && !at.Outcome().Over() {
		line.moves = append(line.moves, m)
		at.Play(m)
		m, _, ok = s.solve(at)
	}
	return line
}

// solve lends a Solver no more of the table than it needs, since that must be cleared.
func (s *Searcher) solve(p game.Position) (best game.Move, margin int, ok bool) {
	solver := p.(Solver)
	scratch := s.transpositions[:min(len(s.transpositions), max(minSlots, 1<<bits.Len(uint(solver.SolveCost()))))]
	clear(scratch)
	return solver.Solve(scratch, s.budget.spend)
}
