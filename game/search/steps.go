package search

import (
	"context"
	"fmt"
	"math/rand/v2"

	"asobiban/game"
	"asobiban/game/internal/skill"
)

// Steps is the number of steps, a finer ladder than the levels. Step 1 is the
// weakest, and the last plays exactly as the highest level does.
const Steps = skill.Steps

// finishingNoise only breaks ties.
const finishingNoise = 2

// AtStep finds the move of a step from 1 to Steps. Like AtLevel, it depends
// only on what the mover may see of the match, and on the record's seed.
func (s *Searcher) AtStep(ctx context.Context, m *game.Match, step int) (Result, error) {
	return s.atStep(ctx, m, step, func(float64) bool { return false })
}

func (s *Searcher) atStep(ctx context.Context, m *game.Match, step int, late func(float64) bool) (Result, error) {
	if step < 1 || step > Steps {
		return Result{}, fmt.Errorf("step %d is not from 1 to %d", step, Steps)
	}
	view := m.View(m.Turn())
	climber, ok := view.(skill.Climber)
	if !ok || step == Steps {
		return s.atLevel(ctx, m, 1+(step-1)*Levels/Steps, late)
	}
	able := climber.Ladder()[step-1]
	if finisher, ok := view.(skill.Finisher); ok && finisher.Finish() > 0 {
		able = skill.Skill{Nodes: max(able.Nodes, finisher.Finish()), Noise: finishingNoise}
	}
	rng := rand.New(rand.NewPCG(^m.Record().Seed, ^uint64(m.Plies())))
	p := plan{
		nodes: able.Nodes, noise: able.Noise, slots: min(able.Nodes, levelSlots), solverNodes: able.Nodes, late: late,
		greedy:    rng.IntN(1000) < able.Greed,
		oversight: newOversight(m, able.Oversight, rng.Uint64()),
	}
	if p.greedy {
		p.tempter, _ = view.(skill.Tempter)
	}
	return s.run(ctx, m, p)
}
