package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"asobiban/game"
	"asobiban/game/puzzle"
	"asobiban/game/search"
)

const (
	// scoutNodes, for each turn allowed, find the move to build a puzzle on. checkNodes confirm it.
	scoutNodes = 350
	checkNodes = 100_000
	// rest is the plies left out after a find, since the same idea stays on the board a while.
	rest = 12
)

// An order says how much to mine.
type order struct {
	seed               uint64
	games, each, turns int
}

// A shelf holds puzzles that feel alike. Filling each to the same height keeps the rare themes from drowning.
type shelf struct {
	rules, theme string
	grade        int
}

type miner struct {
	order
	searcher search.Searcher
	shelves  map[shelf]int
	boards   boards
}

// mine writes a line for each new puzzle, and counts them.
func mine(g *game.Game, known []puzzle.Puzzle, o order, out io.Writer) (added int, err error) {
	mi := &miner{order: o, shelves: map[shelf]int{}}
	for _, p := range known {
		mi.keep(p)
	}
	for n := range o.games {
		wait := 0
		for m := range selfPlay(g, &mi.searcher, rand.New(rand.NewPCG(o.seed, uint64(n)))) {
			// The solver is always the first player, who sits at the bottom of a diagram.
			if m.Turn() != game.First || m.Plies() < wait {
				continue
			}
			p, ok := mi.examine(m)
			if !ok {
				continue
			}
			if _, err := fmt.Fprintln(out, p); err != nil {
				return added, err
			}
			mi.keep(p)
			added, wait = added+1, m.Plies()+rest
		}
	}
	return added, nil
}

func (mi *miner) keep(p puzzle.Puzzle) {
	mi.shelves[shelf{p.Rules, p.Theme, p.Grade}]++
	mi.boards.add(p)
}

func (mi *miner) examine(m *game.Match) (puzzle.Puzzle, bool) {
	scouted, err := mi.searcher.Analyse(context.Background(), m.View(m.Turn()), nil, search.Limits{Nodes: scoutNodes * mi.turns})
	if err != nil {
		return puzzle.Puzzle{}, false
	}
	p, ok := puzzle.Find(m.Game(), m.Rules().Name, asDiagram(m), scouted.Lines[0].Moves[0], mi.turns)
	return p, ok && mi.shelves[shelf{p.Rules, p.Theme, p.Grade}] < mi.each && worthSolving(p) && mi.boards.near(p) == "" && mi.survives(p)
}

// asDiagram drops what a diagram cannot show of a FEN: castling, en passant and the counters.
func asDiagram(m *game.Match) string {
	position := m.View(m.Turn()).String()
	if m.Game().PGN {
		return strings.Join(strings.Fields(position)[:2], " ") + " - -"
	}
	return position
}

// survives reports whether a far deeper search plays the solution too, and sees
// no end of the game that would make the goal beside the point.
func (mi *miner) survives(p puzzle.Puzzle) bool {
	if p.Goal.Aim == puzzle.Win {
		return true
	}
	deep, err := mi.searcher.Analyse(context.Background(), p.Start(), nil, search.Limits{Nodes: checkNodes})
	return err == nil && deep.Lines[0].Moves[0] == p.Solution[0] && deep.Lines[0].Score.Unit != search.Plies
}
