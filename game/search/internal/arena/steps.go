package main

import (
	"context"
	"fmt"

	"asobiban/game"
	"asobiban/game/search"
)

const (
	stepGames = 200
	// seedsApart gives each pair of steps openings of its own, so that their luck is independent.
	seedsApart = 10_000
)

// stepNodes counts the nodes that the steps have searched, for -nodes.
var stepNodes int

func step(n int) player {
	return func(m *game.Match) (game.Move, error) {
		found, err := searcher.AtStep(context.Background(), m, n)
		stepNodes += found.Nodes
		return found.Move, err
	}
}

// stepTrials checks both ends of each ladder, and every step against the one below.
func stepTrials() []trial {
	var trials []trial
	for _, r := range ruleSets() {
		name := "steps/" + r.String()
		trials = append(trials, trial{name + "/beginner", "50%", func() (verdict, error) {
			t, err := r.match(stepGames, *seeds, beginner, step(1))
			return verdict{t.withLength(), t.percent() >= 50}, err
		}}, trial{name + "/1v1", "at most a quarter drawn", func() (verdict, error) {
			t, err := r.match(stepGames, *seeds, step(1), step(1))
			return verdict{t.withLength(), 4*t.drawn <= t.games()}, err
		}})
		for n := 2; n <= search.Steps; n++ {
			trials = append(trials, trial{fmt.Sprintf("%s/%dv%d", name, n, n-1), "55% to 80%", func() (verdict, error) {
				t, err := r.againstStepBelow(n)
				return verdict{t.withLength(), t.percent() >= 55 && t.percent() <= 80}, err
			}})
		}
		trials = append(trials, trial{name + "/level5", "50%", func() (verdict, error) {
			t, err := r.match(2, *seeds, step(search.Steps), level(search.Levels))
			return t.atLeast(50), err
		}})
	}
	return trials
}

func (r ruleSet) againstStepBelow(n int) (tally, error) {
	return r.match(stepGames, *seeds+uint64(n*seedsApart), step(n), step(n-1))
}

func (t tally) withLength() string { return fmt.Sprintf("%v, %d plies", t, t.plies/max(t.games(), 1)) }
