package transcript

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const digits = "0123456789"

// results end a game's moves. What they claim is not used: the board decides.
var results = map[string]struct{}{
	"1-0": {}, "0-1": {}, "1/2-1/2": {}, "*": {}, "½-½": {}, "1/2": {}, "0.5-0.5": {}, "1:0": {}, "0:1": {}, "½:½": {},
}

// nullMoves are the analysts' passes that look like annotations. To skip one
// would give the next move to the wrong side.
var nullMoves = []string{"--", "0000", "@@@@"}

var (
	enPassant       = strings.NewReplacer("e.p.", "", "E.P.", "", "e.p", "")
	movePattern     = regexp.MustCompile(`(?i)^([a-z]?[a-h]?[1-8]?[-x:]?[a-h][1-8](=?[qrbn])?|[o0]-?[o0](-?[o0])?)$`)
	capitalsPattern = regexp.MustCompile(`^[A-H][1-8][-X]?[A-H][1-8]=?[QRBN]?$`)
	// gluedPattern finds a coordinate move with the next one right behind it.
	gluedPattern = regexp.MustCompile(`(?i)^([a-h][1-8][a-h][1-8][qrbn]??)[a-h][1-8][a-h][1-8]`)
)

// leadingWord gives the text up to the next space, comment, variation or tag.
func leadingWord(text string) string {
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case '(':
			if at+2 < len(text) && text[at+2] == ')' && strings.IndexByte("QRBN", text[at+1]) >= 0 {
				at += 2 // A promotion, as in e8(Q).
				continue
			}
			return text[:at]
		case ' ', '\n', ',', '"', ';', '{', '}', ')', '[', '$', '*':
			return text[:at]
		}
	}
	return text
}

// appendMoves adds the moves that one word holds: none for a number or an
// annotation, and several where nothing separates them.
func appendMoves(moves []string, word string) []string {
	if strings.ContainsAny(word, "pP") {
		word = enPassant.Replace(word)
	}
	for part := range strings.SplitAfterSeq(strings.ReplaceAll(word, "…", "."), ".") {
		part, dotted := strings.CutSuffix(part, ".")
		if !slices.Contains(nullMoves, part) {
			if part = strings.TrimRightFunc(part, isGlyph); isAnnotation(part) {
				continue
			}
		}
		if dotted {
			part = cutNextNumber(part)
		}
		for len(part) >= len("e2e4e7e5") && len(moves) <= maxPlies {
			found := gluedPattern.FindStringSubmatch(part[:min(len(part), len("e7e8qe2e1"))])
			if found == nil {
				break
			}
			moves, part = append(moves, found[1]), part[len(found[1]):]
		}
		if moves = append(moves, part); len(moves) > maxPlies {
			break
		}
	}
	return moves
}

// isGlyph reports a sign such as +, #, ! or ±, which says nothing about which move is meant.
func isGlyph(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ')'
}

// isAnnotation reports a move number, a NAG, or a remark such as ep or N for a novelty.
func isAnnotation(part string) bool {
	return strings.Trim(strings.TrimPrefix(part, "$"), digits) == "" && part != "00" && part != "000" ||
		part == "ep" || part == "N"
}

// cutNextNumber takes the next move's number off a square that it touches.
func cutNextNumber(part string) string {
	return part[:min(len(part), len(strings.TrimRight(part, digits))+1)]
}

// lowerCoordinates settles a game that is all in capital coordinates. On its
// own, B2C3 might be a bishop's move.
func lowerCoordinates(moves []string) {
	if slices.ContainsFunc(moves, func(move string) bool { return !capitalsPattern.MatchString(move) }) {
		return
	}
	for i, move := range moves {
		moves[i] = strings.ToLower(move)
	}
}

func resemblesMove(word string) bool { return movePattern.MatchString(word) }
