// Miner keeps the puzzle collection. Run it from the repository's root:
//
//	miner mine [-game G] [-seed N] [-games N] [-each N]   add puzzles from self-play (-h lists more)
//	miner label [-game G]                                 test themes and grades afresh
//	miner prove [-game G]                                 prove every puzzle
//	miner stockfish                                       ask Stockfish about the chess solutions
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/puzzle"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("say mine, label, prove or stockfish")
	}
	flags := flag.NewFlagSet(os.Args[1], flag.ExitOnError)
	only := flags.String("game", "", "one game only")
	folder := flags.String("folder", "game/puzzle/collection", "where the collection is")
	var o order
	flags.Uint64Var(&o.seed, "seed", 1, "the same seed and collection give the same puzzles")
	flags.IntVar(&o.games, "games", 1000, "how many games to play")
	flags.IntVar(&o.each, "each", 20, "the most puzzles of one rule set, theme and grade")
	flags.IntVar(&o.turns, "turns", 3, "the most turns that a solver gets")
	flags.IntVar(&o.lead, "lead", 99, "leave a game once a side leads by more")
	_ = flags.Parse(os.Args[2:])
	if *only != "" && games.Named(*only) == nil {
		log.Fatalf("there is no game %q", *only)
	}
	for _, g := range games.All {
		if *only == "" || *only == g.Name {
			if err := run(os.Args[1], g, filepath.Join(*folder, g.Name+".tsv"), o); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func run(job string, g *game.Game, path string, o order) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	known, err := puzzle.ParseAll(g, string(text))
	if err != nil {
		return err
	}
	switch job {
	case "mine":
		added, err := mine(g, known, o, file)
		log.Printf("%s: %d puzzles, %d of them new", g.Name, len(known)+added, added)
		return err
	case "label":
		return label(known, path)
	case "prove":
		return prove(g, known)
	case "stockfish":
		return askStockfish(known)
	}
	return fmt.Errorf("there is no job %q", job)
}

// label follows a change to the tests of theme or grade. Ids stay as they are.
func label(puzzles []puzzle.Puzzle, path string) error {
	var text []byte
	for _, p := range puzzles {
		text = fmt.Appendln(text, p.Labelled())
	}
	return os.WriteFile(path, text, 0o644)
}

func prove(g *game.Game, puzzles []puzzle.Puzzle) error {
	var faults []error
	for _, p := range puzzles {
		if err := p.Prove(); err != nil {
			faults = append(faults, fmt.Errorf("%s %s: %w", g.Name, p.ID, err))
		}
	}
	log.Printf("%s: proved %d of %d", g.Name, len(puzzles)-len(faults), len(puzzles))
	return errors.Join(faults...)
}
