package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/search"
)

// searcher serves every player, since they move one at a time.
var searcher search.Searcher

// levelTrials checks, for every rule set, that a beginner has a chance against
// level 1 and that each level beats the one below.
func levelTrials() []trial {
	var trials []trial
	for _, g := range games.All {
		for _, rules := range g.Rules {
			name := g.Name + "/" + rules.Name
			trials = append(trials, matchTrial("beginner/"+name, g, rules.Name, beginner, level(1), 30))
			for n := 2; n <= search.Levels; n++ {
				step := fmt.Sprintf("ladder/%s/%dv%d", name, n, n-1)
				trials = append(trials, matchTrial(step, g, rules.Name, level(n), level(n-1), 70))
			}
		}
	}
	return trials
}

// matchTrial wants the tested player to score a percentage.
func matchTrial(name string, g *game.Game, rules string, tested, opponent player, percent float64) trial {
	return trial{name, fmt.Sprintf("%.0f%%", percent), func() (verdict, error) {
		t, err := playMatch(g, rules, tested, opponent)
		return t.atLeast(percent), err
	}}
}

func level(n int) player {
	return func(m *game.Match) (game.Move, error) {
		found, err := searcher.AtLevel(context.Background(), m, n)
		return found.Move, err
	}
}

func fullStrength(m *game.Match) (game.Move, error) {
	found, err := searcher.Timed(context.Background(), m, *movetime)
	return found.Move, err
}

// beginner takes a win in one, or else a capture, and otherwise moves at random.
func beginner(m *game.Match) (game.Move, error) {
	view := m.View(m.Turn())
	moves := view.Moves(nil)
	after := view.Clone()
	for _, move := range moves {
		after.CopyFrom(view)
		if after.Play(move); after.Outcome().Winner() == m.Turn() {
			return move, nil
		}
	}
	captures := slices.DeleteFunc(slices.Clone(moves), func(move game.Move) bool { return view.Captures(move).Len() == 0 })
	if len(captures) > 0 {
		moves = captures
	}
	rng := rand.New(rand.NewPCG(uint64(m.Plies()), ^m.Record().Seed))
	return moves[rng.IntN(len(moves))], nil
}
