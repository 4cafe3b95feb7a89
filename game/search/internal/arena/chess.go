package main

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"asobiban/game"
	"asobiban/game/chess"
)

func chessTrials() []trial {
	return []trial{
		{"strength/chess/stockfish", "50%", againstStockfish},
		{"strength/chess/wac", "260", winAtChess},
	}
}

// againstStockfish plays Stockfish held to an Elo of 2000, with equal time.
func againstStockfish() (verdict, error) {
	stockfish, err := startProgram("stockfish")
	if err != nil {
		return verdict{}, err
	}
	defer stockfish.stop()
	const setup = "uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2000\nisready"
	if _, err := stockfish.ask(setup, "readyok"); err != nil {
		return verdict{}, err
	}
	t, err := playMatch(chess.Game, "standard", fullStrength, func(m *game.Match) (game.Move, error) {
		var moves []string
		for _, move := range m.Record().Moves {
			moves = append(moves, chess.Game.MoveName(move))
		}
		question := fmt.Sprintf("position startpos moves %s\ngo movetime %d", strings.Join(moves, " "), movetime.Milliseconds())
		answer, err := stockfish.ask(question, "bestmove ")
		if err != nil {
			return 0, err
		}
		return m.View(m.Turn()).(game.Scribe).ReadMove(strings.Fields(answer)[1])
	})
	return t.atLeast(50), err
}

// winAtChess gives each position of the "Win at Chess" suite a second.
func winAtChess() (verdict, error) {
	lines, err := readSuite("chess/wac.epd")
	if err != nil {
		return verdict{}, err
	}
	solved := 0
	for _, line := range lines {
		ok, err := findsBestMove(line)
		if err != nil {
			return verdict{}, fmt.Errorf("%s: %w", line, err)
		}
		if ok {
			solved++
		} else if *verbose {
			log.Println("missed", line)
		}
	}
	return verdict{fmt.Sprintf("%d of %d", solved, len(lines)), solved >= 260}, nil
}

// findsBestMove takes a line of EPD: a position, then "bm", the right moves and a semicolon.
func findsBestMove(line string) (bool, error) {
	fen, answers, _ := strings.Cut(line, " bm ")
	answers, _, _ = strings.Cut(answers, ";")
	m, err := game.New(chess.Game, "standard", fen)
	if err != nil {
		return false, err
	}
	found, err := searcher.Timed(context.Background(), m, time.Second)
	if err != nil {
		return false, err
	}
	for answer := range strings.FieldsSeq(answers) {
		if move, err := m.View(m.Turn()).(game.Scribe).ReadMove(answer); err != nil || move == found.Move {
			return err == nil, err
		}
	}
	return false, nil
}
