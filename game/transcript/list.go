package transcript

import (
	"strconv"
	"strings"

	"asobiban/game"
)

const (
	// separators may stand between moves. With them, a closing score such as
	// 33-31 is only numbers.
	separators = " \n;、。・|*-▲△☗☖●○" + wrappers
	// numberMarks may follow a move number.
	numberMarks = ".):…"
	// links may stand between a move's two squares.
	links = " -x×→>"
)

// passWords has the longer spellings first. The last is half-width パス after tidy.
var passWords = []string{"pass", "pa", "ps", "パス", "ぱす", "ハ\u309aス"}

// splitMoves finds the moves in a list of coordinates. It stops after the first
// word that is no move, so that playing the list reports faults in their order.
func splitMoves(g *game.Game, text string) ([]string, error) {
	var moves []string
	passes := 0
	text = strings.TrimSuffix(strings.TrimSpace(strings.ToLower(plainDashes(text))), "1/2-1/2")
	for word := text; ; {
		if rest := strings.TrimLeft(text, separators); len(rest) < len(text) {
			text, word = rest, rest
		}
		if text == "" {
			return moves, nil
		}
		if len(moves) == maxPlies {
			return nil, errTooLong
		}
		if move, size := leadingMove(g, text); size > 0 {
			if move == "pass" {
				passes++
			}
			moves, text = append(moves, move), text[size:]
			continue
		}
		alone := len(word) == len(text)
		size := leadingNumber(g, text, alone, len(moves), len(moves)-passes)
		if size == 0 {
			if end := strings.IndexAny(text, " \n,"); end >= 0 {
				text = text[:end]
			}
			return append(moves, text), nil
		}
		text = text[size:]
	}
}

// leadingMove gives the name and length of the move that text begins with.
func leadingMove(g *game.Game, text string) (name string, size int) {
	for _, word := range passWords {
		if strings.HasPrefix(text, word) {
			return "pass", len(word)
		}
	}
	isSquare := func(text string) bool { return len(text) >= 2 && g.SquareNamed(text[:2]) != game.NoSquare }
	if !isSquare(text) {
		return "", 0
	}
	if g.Placing {
		return text[:2], 2
	}
	to := strings.TrimLeft(text[2:], links)
	if !isSquare(to) {
		return "", 0
	}
	return text[:2] + to[:2], len(text) - len(to) + 2
}

// leadingNumber gives the length of the move number that text begins with.
// Digits with no mark that touch a move may be a slip of the finger, so they
// count only if they are the number due after one of the counts.
func leadingNumber(g *game.Game, text string, alone bool, counts ...int) int {
	if rest := strings.TrimLeft(text, ".…"); len(rest) < len(text) {
		return len(text) - len(rest)
	}
	number := strings.TrimLeft(text, "(#")
	rest := strings.TrimLeft(number, digits)
	if rest == number {
		return 0
	}
	if marked := strings.TrimLeft(strings.TrimPrefix(rest, "手目"), numberMarks); len(marked) < len(rest) {
		return len(text) - len(marked)
	}
	const mostDigits = 3 // Four would be a move in some other notation.
	if alone && len(number)-len(rest) <= mostDigits && (rest == "" || strings.IndexAny(rest, separators) == 0) {
		return len(text) - len(rest)
	}
	for _, count := range counts {
		for _, due := range []int{count + 1, count/2 + 1} {
			rest, found := strings.CutPrefix(text, strconv.Itoa(due))
			if _, size := leadingMove(g, strings.TrimLeft(rest, " ")); found && size > 0 {
				return len(text) - len(rest)
			}
		}
	}
	return 0
}
