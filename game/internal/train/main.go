//go:build train

// Train fits a game's evaluation to self-play. From the root of the repository:
//
//	go run -tags train ./game/internal/train GAME [GAMES]
//
// A trainer needs its game's insides, so it lives in that package. The build
// tag keeps it out of the program, and out of the package's exported names.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

	"asobiban/game/chess"
	"asobiban/game/hasami"
	"asobiban/game/jungle"
	"asobiban/game/othello"
)

type trainer struct {
	train func(ctx context.Context, games int, out io.Writer) error
	// games is how many it plays unless told.
	games int
}

var trainers = map[string]trainer{
	"chess":   {chess.Train, 1500},
	"hasami":  {hasami.Train, 300},
	"jungle":  {jungle.Train, 600},
	"othello": {othello.Train, 180_000},
}

func main() {
	var chosen trainer
	if len(os.Args) == 2 || len(os.Args) == 3 {
		chosen = trainers[os.Args[1]]
	}
	if len(os.Args) == 3 {
		chosen.games, _ = strconv.Atoi(os.Args[2]) // No number gives 0.
	}
	if chosen.train == nil || chosen.games < 1 {
		fmt.Fprintln(os.Stderr, "usage: train chess|hasami|jungle|othello [GAMES]")
		os.Exit(2)
	}
	if err := chosen.train(context.Background(), chosen.games, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}
