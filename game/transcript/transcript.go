// Package transcript reads game records as people save them, and writes them
// as other programs expect them.
package transcript

import (
	"fmt"
	"strings"

	"asobiban/game"
)

// MaxBytes is the size of the largest record that Read takes.
const MaxBytes = 4 << 20

const (
	maxGames = 10_000
	// maxPlies is above the longest game that any of the rules allow.
	maxPlies   = 12_000
	maxNesting = 500
	// maxPositionBytes leaves room for a position in full-width letters.
	maxPositionBytes = 4096
	// maxQuoted is how many characters of the input an error repeats.
	maxQuoted = 24
)

var (
	errTooBig  = game.Reason{Code: "record.too_big", N: MaxBytes >> 20}
	errTooLong = game.Reason{Code: "record.too_long", N: maxPlies}
	errEmpty   = game.Reason{Code: "record.empty"}
)

// Entry is one game of a record, split into moves but not yet played.
type Entry struct {
	// Title names the players, event and date of a PGN game. It may be empty.
	Title string

	game     *game.Game
	number   int
	variant  string
	position string
	moves    []string
}

// MoveError is a move of a record that cannot be read or played.
type MoveError struct {
	// Game counts the record's games from 1. Number counts as the notation
	// does: pairs of moves in PGN, else single moves without the passes.
	Game, Number int
	// Move is the move as written. In PGN its number leads: "12... Nf3".
	Move string
	// Why is a game.Reason.
	Why error
}

func (e MoveError) Error() string {
	return fmt.Sprintf("game %d, move %d (%s): %v", e.Game, e.Number, e.Move, e.Why)
}

func (e MoveError) Unwrap() error { return e.Why }

// Read decodes a record and splits it into at least one game. It plays no
// move. Its error is a game.Reason.
func Read(g *game.Game, raw []byte) ([]Entry, error) {
	if len(raw) > MaxBytes {
		return nil, errTooBig
	}
	text, err := decode(raw)
	if err != nil {
		return nil, err
	}
	first := Entry{game: g, number: 1}
	first.position, text = cutPosition(g, tidy(text))
	if g.PGN {
		return readPGN(first, text)
	}
	if first.moves, err = splitMoves(g, text); err != nil {
		return nil, err
	}
	if first.position == "" && len(first.moves) == 0 {
		return nil, errEmpty
	}
	return []Entry{first}, nil
}

// Start is game.New for a position that a person typed or pasted.
func Start(g *game.Game, rules, position string) (*game.Match, error) {
	if len(position) > maxPositionBytes {
		return nil, game.Reason{Code: "record.position_too_long"}
	}
	return game.New(g, rules, tidyPosition(position))
}

// cutPosition takes a position off the first line that is not blank. The rest
// keeps its line numbers.
func cutPosition(g *game.Game, text string) (position, rest string) {
	body := strings.TrimLeft(text, " \n"+wrappers)
	line, _, _ := strings.Cut(body, "\n")
	if !resemblesPosition(g, line) {
		return "", text
	}
	return line, text[:len(text)-len(body)] + body[len(line):]
}

// resemblesPosition goes by looks alone, so that a mistyped position is
// refused as a position and not as a move.
func resemblesPosition(g *game.Game, line string) bool {
	word, _, _ := strings.Cut(line[:min(len(line), maxPositionBytes)], " ")
	word = strings.ToLower(plainDashes(word))
	board, _, _ := strings.Cut(strings.ToLower(g.Rules[0].Start), " ")
	if strings.Contains(board, "/") {
		// A top rank such as e1c4 looks like a move, and 1/2-1/2 has two slashes.
		return strings.Count(word, "/") > 2 && !strings.ContainsAny(word, "[{%;:")
	}
	const enough = 8
	return len(word) >= enough && strings.Trim(word[:enough], board+"*.") == ""
}

// shorten cuts text that is shown to a person down to so many characters.
func shorten(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
