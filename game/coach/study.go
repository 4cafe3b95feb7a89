package coach

import (
	"cmp"
	"context"
	"slices"

	"asobiban/game"
)

// A study is a review in the making.
type study struct {
	style    style
	turns    []Turn
	moves    []game.Move
	findings []finding
	review   Review
	report   func(Review)
}

// run finds the turning points early, so that a child can begin while the rest is worked out.
func (s *study) run(ctx context.Context, asker game.Side) error {
	effort := s.style.effort
	every := make([]int, len(s.turns))
	for ply := range every {
		every[ply] = ply
	}
	if err := s.judge(ctx, every, effort.quick, 20); err != nil {
		return err
	}
	suspects := s.suspects()
	likeliest := [2][]int{s.weightiest(suspects, game.First), s.weightiest(suspects, game.Second)}
	firstSeen := slices.Clone(s.findings)
	for i, side := range []game.Side{asker, asker.Other()} {
		if err := s.judge(ctx, likeliest[side], effort.close, TurningPercent-10*(1-i)); err != nil {
			return err
		}
		s.addMoments(side, likeliest[side], firstSeen, 1)
		for _, turning := range s.review.Moments[side] {
			s.findings[turning.Ply].final = true
		}
	}
	if err := s.judge(ctx, slices.DeleteFunc(slices.Clone(every), s.decided), effort.fuller, 60); err != nil {
		return err
	}
	if err := s.settle(ctx, slices.DeleteFunc(s.suspects(), s.plain), effort.close, 85); err != nil {
		return err
	}
	if err := s.settle(ctx, s.doubts(), effort.long, 99); err != nil {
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
	nodes = share(nodes, len(s.turns))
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

// settle judges the least certain of some plies first, for as long as the budget lasts.
func (s *study) settle(ctx context.Context, plies []int, nodes, percent int) error {
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(s.clearance(a), s.clearance(b)) })
	from := s.review.Percent
	for i, ply := range plies {
		if s.nodesLeft() <= share(nodes, len(s.turns))/2 {
			break
		}
		if err := s.judge(ctx, []int{ply}, nodes, from+(percent-from)*(i+1)/len(plies)); err != nil {
			return err
		}
	}
	s.review.Percent = percent
	return nil
}

func (s *study) nodesLeft() int {
	left := s.style.effort.budget(len(s.turns))
	for _, f := range s.findings {
		left -= f.spent
	}
	return left
}
