package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"asobiban/game"
	"asobiban/game/chess"
	"asobiban/game/coach"
)

var opinionsFile = flag.String("opinions", "", "a file that keeps Stockfish's scores from one run to the next")

// opinions holds the mover's winning chances by Stockfish, for each position asked about.
var opinions = map[string]float64{}

var uciScore = regexp.MustCompile(`score (cp|mate) (-?\d+)`)

// mistakesAgreed counts the coach's mistakes that Stockfish too sees as a fall.
func mistakesAgreed() (verdict, error) {
	var agreed share
	err := eachFall(func(turn coach.Turn, note coach.Note, fall float64) {
		if note.Verdict == coach.Mistake {
			agreed.count(fall >= 0.1, turn, note, fall)
		}
	})
	return agreed.atLeast(90), err
}

// blundersFound counts Stockfish's great falls that the coach calls mistakes.
func blundersFound() (verdict, error) {
	var found share
	err := eachFall(func(turn coach.Turn, note coach.Note, fall float64) {
		if fall >= 0.3 {
			found.count(note.Verdict == coach.Mistake, turn, note, fall)
		}
	})
	return found.atLeast(80), err
}

// eachFall gives, for every move of the reviewed games, how far Stockfish sees the mover's chances fall.
func eachFall(visit func(coach.Turn, coach.Note, float64)) error {
	stockfish, err := startProgram("stockfish")
	if err != nil {
		return err
	}
	defer stockfish.stop()
	played, err := reviewedGames(chess.Game, "standard")
	if err != nil {
		return err
	}
	if kept, err := os.ReadFile(*opinionsFile); err == nil {
		if err := json.Unmarshal(kept, &opinions); err != nil {
			return err
		}
	}
	for _, r := range played {
		for ply, note := range r.notes {
			after := r.turns[ply].Position.Clone()
			after.Play(note.Move)
			own, err := opinion(stockfish, r.turns[ply].Position)
			if err != nil {
				return err
			}
			other, err := opinion(stockfish, after)
			if err != nil {
				return err
			}
			visit(r.turns[ply], note, own+other)
		}
	}
	kept, err := json.Marshal(opinions)
	if err != nil || *opinionsFile == "" {
		return err
	}
	return os.WriteFile(*opinionsFile, kept, 0o644)
}

// opinion asks Stockfish for the mover's chances at depth 12.
func opinion(stockfish *program, p game.Position) (float64, error) {
	fen := p.String()
	if chances, ok := opinions[fen]; ok {
		return chances, nil
	}
	var score []string
	question := fmt.Sprintf("ucinewgame\nposition fen %s\ngo depth 12", fen)
	for line := ""; !strings.HasPrefix(line, "bestmove "); question = "" {
		var err error
		if line, err = stockfish.ask(question, "info depth ", "bestmove "); err != nil {
			return 0, err
		}
		if latest := uciScore.FindStringSubmatch(line); latest != nil {
			score = latest
		}
	}
	if score == nil {
		return 0, fmt.Errorf("no score for %s", fen)
	}
	value, err := strconv.ParseFloat(score[2], 64)
	if score[1] == "mate" {
		value = math.Copysign(math.Inf(1), value-0.5) // Mate in 0 is the mover's loss.
	}
	opinions[fen] = 2/(1+math.Exp(-0.00368*value)) - 1
	return opinions[fen], err
}
