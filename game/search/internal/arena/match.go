package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"asobiban/game"
)

// openingPlies is how many random moves begin a game.
const openingPlies = 4

// A player chooses a move for the side whose turn it is.
type player func(*game.Match) (game.Move, error)

// A tally counts the games of the player under test.
type tally struct{ won, drawn, lost int }

// percent counts a draw as half a win.
func (t tally) percent() float64 {
	return 100 * (float64(t.won) + float64(t.drawn)/2) / float64(t.won+t.drawn+t.lost)
}

func (t tally) String() string {
	return fmt.Sprintf("%.0f%% (+%d =%d −%d)", t.percent(), t.won, t.drawn, t.lost)
}

func (t tally) atLeast(percent float64) verdict { return verdict{t.String(), t.percent() >= percent} }

// playMatch plays each opening twice, with the sides swapped.
func playMatch(g *game.Game, rules string, tested, opponent player) (tally, error) {
	var t tally
	for round := range *rounds {
		m, err := opening(g, rules, uint64(round/2))
		if err != nil {
			return t, err
		}
		side := game.Side(round % 2)
		players := [2]player{opponent, opponent}
		players[side] = tested
		if err := playOut(m, players); err != nil {
			return t, fmt.Errorf("game %d: %w", round+1, err)
		}
		switch m.Outcome().Winner() {
		case side:
			t.won++
		case game.Nobody:
			t.drawn++
		default:
			t.lost++
		}
		if *verbose {
			log.Printf("%v as %v: %s after %d plies, %v", t, side, m.Outcome().Why, m.Plies(), m.View(game.Nobody))
		}
	}
	return t, nil
}

func playOut(m *game.Match, players [2]player) error {
	for !m.Outcome().Over() {
		move, err := players[m.Turn()](m)
		if err != nil {
			return err
		}
		if err := m.Play(move); err != nil {
			return fmt.Errorf("%s in %v: %w", m.Game().MoveName(move), m.View(game.Nobody), err)
		}
	}
	return nil
}

// opening gives a match with any traps set and the seed's random moves played.
func opening(g *game.Game, rules string, seed uint64) (*game.Match, error) {
	m, err := game.New(g, rules, "")
	if err != nil {
		return nil, err
	}
	m.Ready()
	if err := m.AdvanceSetting(func(game.Side) bool { return true }); err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for m.Plies() < openingPlies && !m.Outcome().Over() {
		moves := m.View(m.Turn()).Moves(nil)
		if err := m.Play(moves[rng.IntN(len(moves))]); err != nil {
			return nil, err
		}
	}
	record := m.Record()
	record.Seed = seed
	return game.Load(g, record)
}
