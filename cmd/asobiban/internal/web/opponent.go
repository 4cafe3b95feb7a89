package web

import (
	"context"
	"strconv"
	"strings"

	"asobiban/game"
	"asobiban/game/search"
	"asobiban/session/play"
)

const (
	stepPrefix = "step-"
	stages     = search.Steps / search.Levels
)

// readOpponent reads the fields "opponent" and "stage". A stage picks one of
// the steps of the same animal. With "auto", fitOpponent has yet to choose the step.
func readOpponent(name, stage string) (seat play.Seat, err error) {
	number, isStep := strings.CutPrefix(name, stepPrefix)
	n, _ := strconv.Atoi(number)
	switch {
	case name == "" || name == "human":
		return seat, nil
	case name == "auto":
		return play.Seat{Step: 1, Auto: true}, nil
	case isStep && (n < 1 || n > search.Steps):
		return seat, game.Reason{Code: "input.step", N: search.Steps}
	case isStep && stage == "":
		return play.Seat{Step: n}, nil
	case isStep:
		within, _ := strconv.Atoi(stage)
		if within < 1 || within > stages {
			return seat, badField("stage").why
		}
		return play.Seat{Step: (n-1)/stages*stages + within}, nil
	case n < 1 || n > search.Levels:
		return seat, game.Reason{Code: "input.opponent", N: search.Levels}
	}
	return play.Seat{Level: n}, nil
}

// fitOpponent gives a new game against "auto" the step that suits the player's recent results.
func (s *server) fitOpponent(ctx context.Context, g *play.Game) error {
	her := g.Person()
	if her == game.Nobody || !g.Seats[her.Other()].Auto {
		return nil
	}
	mine, err := s.loadCard(ctx)
	if err != nil {
		return err
	}
	computer := g.Seats[her.Other()]
	computer.Step = mine.NextStep(g.Match.Game(), g.Match.Rules(), g.Terms.Handicap.For(her))
	return g.Reseat(her.Other(), computer)
}
