package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"os/exec"
	"strings"

	"asobiban/game/chess"
	"asobiban/game/puzzle"
)

const (
	stockfishDepth = 14
	// wantedAgreement is in percent.
	wantedAgreement = 98
)

// askStockfish counts the standard chess puzzles whose first move is Stockfish's
// too. The miner never asks it, so the figure is an independent one.
func askStockfish(puzzles []puzzle.Puzzle) error {
	if len(puzzles) == 0 || puzzles[0].Game != chess.Game {
		return nil
	}
	path, err := exec.LookPath("stockfish")
	if err != nil {
		path = "/usr/games/stockfish" // Debian's place, which is not on every PATH.
	}
	engine := exec.Command(path)
	questions, inErr := engine.StdinPipe()
	out, outErr := engine.StdoutPipe()
	if err := errors.Join(inErr, outErr, engine.Start()); err != nil {
		return err
	}
	answers := bufio.NewScanner(out)
	asked, agreed := 0, 0
	for _, p := range puzzles {
		if p.Rules != "standard" {
			continue
		}
		asked++
		if best := bestMove(questions, answers, p.Position); best == p.Game.MoveName(p.Solution[0]) {
			agreed++
		} else {
			log.Printf("Stockfish plays %s in %s", best, p)
		}
	}
	log.Printf("Stockfish at depth %d agrees with %d of %d", stockfishDepth, agreed, asked)
	if err = errors.Join(questions.Close(), engine.Wait()); err == nil && 100*agreed < wantedAgreement*asked {
		err = fmt.Errorf("that is under %d%%", wantedAgreement)
	}
	return err
}

// bestMove gives "" if the engine has gone.
func bestMove(questions io.Writer, answers *bufio.Scanner, position string) string {
	fmt.Fprintf(questions, "ucinewgame\nposition fen %s\ngo depth %d\n", position, stockfishDepth)
	for answers.Scan() {
		if words := strings.Fields(answers.Text()); len(words) > 1 && words[0] == "bestmove" {
			return words[1]
		}
	}
	return ""
}
