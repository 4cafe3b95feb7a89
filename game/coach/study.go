package coach

import (
	"context"
	"slices"

	"asobiban/game"
)

const (
	// fullPlies is the longest game whose moves get their whole budgets. A longer one shares them out.
	fullPlies = 120
	// plyNodes is what a study may spend on the average ply, before it stops settling doubts.
	plyNodes = 32_000
)

// share gives a position's part of a budget, in a game of so many plies.
func share(nodes, plies int) int { return nodes * fullPlies / max(plies, fullPlies) }

// A study is a review in the making.
type study struct {
	style    style
	turns    []Turn
	moves    []game.Move
	findings []finding
	review   Review
	report   func(Review)
}

func (s *study) afford(nodes int) int {
	if s.style.slow {
		return nodes / 2
	}
	return nodes
}

// run finds the turning points early, so that a child can begin while the rest is worked out.
func (s *study) run(ctx context.Context, asker game.Side) error {
	every := make([]int, len(s.turns))
	for ply := range every {
		every[ply] = ply
	}
	if err := s.judge(ctx, every, quickNodes, 20); err != nil {
		return err
	}
	suspects := s.suspects()
	likeliest := [2][]int{s.weightiest(suspects, game.First), s.weightiest(suspects, game.Second)}
	firstSeen := slices.Clone(s.findings)
	for i, side := range []game.Side{asker, asker.Other()} {
		if err := s.judge(ctx, likeliest[side], closeNodes, TurningPercent-10*(1-i)); err != nil {
			return err
		}
		s.addMoments(side, likeliest[side], firstSeen, 1)
		for _, turning := range s.review.Moments[side] {
			s.findings[turning.Ply].final = true
		}
	}
	if err := s.judge(ctx, slices.DeleteFunc(slices.Clone(every), s.decided), lookNodes, 60); err != nil {
		return err
	}
	if err := s.judge(ctx, slices.DeleteFunc(s.suspects(), s.plain), closeNodes, 85); err != nil {
		return err
	}
	if err := s.settleDoubts(ctx); err != nil {
		return err
	}
	for _, side := range []game.Side{game.First, game.Second} {
		s.addMoments(side, every, s.findings, MaxMoments)
		s.review.Proud[side] = s.proudest(ctx, side)
	}
	for _, f := range s.findings {
		s.review.Notes = append(s.review.Notes, f.Note)
	}
	s.review.Percent = 100
	return ctx.Err()
}

// judge looks at those of some plies that have not had so many nodes, and brings the review to a percentage.
func (s *study) judge(ctx context.Context, plies []int, nodes, percent int) error {
	nodes = share(s.afford(nodes), len(s.turns))
	from := s.review.Percent
	for i, ply := range plies {
		if known := s.findings[ply]; known.final || known.Move != 0 && known.nodes >= nodes {
			continue
		}
		if s.report != nil {
			s.report(s.review)
		}
		f, err := s.turns[ply].judge(ctx, s.moves[ply], nodes, s.findings[ply])
		if err != nil {
			return err
		}
		f.Ply = ply
		s.findings[ply], s.review.Percent = f, from+(percent-from)*(i+1)/len(plies)
	}
	s.review.Percent = percent
	return nil
}

// settleDoubts spends what is left of the budget on the moves nearest to being mistakes, or to being none.
func (s *study) settleDoubts(ctx context.Context) error {
	left := s.afford(plyNodes) * min(len(s.turns), fullPlies)
	for _, f := range s.findings {
		left -= f.spent
	}
	for _, ply := range s.doubts() {
		if left <= s.afford(longNodes)/2 {
			break
		}
		before := s.findings[ply].spent
		if err := s.judge(ctx, []int{ply}, longNodes, min(s.review.Percent+2, 99)); err != nil {
			return err
		}
		left -= s.findings[ply].spent - before
	}
	return nil
}
