package transcript

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"asobiban/game"
)

const (
	// separators may stand between moves in a list of coordinates.
	separators = " \n;、。・|*=_.…!?+" + dashes + wrappers
	// sideMarks say who moves: the first side, then the second, by turns.
	sideMarks = "▲△☗☖●○"
	// numberMarks may follow a move number.
	numberMarks = ".):"
	// links may stand between a move's two squares.
	links = " xX×→⇒>" + dashes
	// kanjiRanks are the ranks as a shogi board shows them.
	kanjiRanks = "一二三四五六七八九"
)

// passWords has the longer spellings first. The last is half-width パス after tidy.
var passWords = []string{"pass", "pa", "ps", "パス", "ぱす", "ハ\u309aス"}

// pieceNames gives the letters of the pieces that go by a character, or by
// another letter in other programs.
var pieceNames = map[string]byte{
	"歩": 'p', "步": 'p', "と": 'p', "鼠": 'r', "m": 'r', "猫": 'c', "貓": 'c', "犬": 'd', "狗": 'd',
	"狼": 'w', "豹": 'p', "j": 'p', "虎": 't', "獅": 'l', "狮": 'l', "象": 'e',
}

// timePattern matches the time that KIF gives for a move.
var timePattern = regexp.MustCompile(`^\( *\d+:\d+[\d:/ ]*\)`)

// listWord reads one thing from a list of coordinates.
func (r *reader) listWord() {
	text := r.rest()
	first, width := utf8.DecodeRuneInString(text)
	if name, size := leadingMove(r.game, text); size > 0 {
		r.at += size
		r.move(name)
	} else if mark := slices.Index([]rune(sideMarks), first); mark >= 0 {
		r.at += width
		r.next.side = game.Side(mark % 2)
	} else if strings.ContainsRune(separators, first) {
		r.at += width
	} else if size := r.leadingAside(); size > 0 {
		r.at += size
	} else if size, marked := r.leadingNumber(); size > 0 {
		r.at += size
		r.number(strings.TrimFunc(text[:size], func(r rune) bool { return !unicode.IsDigit(r) }), marked)
	} else {
		if end := strings.IndexAny(text, " \n,"); end >= 0 {
			text = text[:end]
		}
		r.at += len(text)
		r.move(text)
	}
}

// leadingAside gives the length of a count of stones, or of a move's time.
func (r *reader) leadingAside() int {
	text := head(r.rest())
	if score := scorePattern.FindStringSubmatchIndex(text); score != nil && len(r.moves) > 0 && r.beginsWord() {
		return score[len(score)-1]
	}
	return len(timePattern.FindString(text))
}

func (r *reader) beginsWord() bool {
	before, _ := utf8.DecodeLastRuneInString(r.text[:r.at])
	return r.at == 0 || strings.ContainsRune(separators, before)
}

// leadingMove gives the name and length of the move that text begins with. If
// the move names its piece, the name begins with that and a space.
func leadingMove(g *game.Game, text string) (name string, size int) {
	if name, size := leadingSquares(g, text); size > 0 || text == "" {
		return name, size
	}
	for _, word := range passWords {
		if len(text) >= len(word) && strings.EqualFold(text[:len(word)], word) {
			next, _ := utf8.DecodeRuneInString(text[len(word):])
			if _, glued := leadingSquares(g, text[len(word):]); glued > 0 || !isLatin(next) || lower(text[len(word)]) == 'p' {
				return "pass", len(word)
			}
		}
	}
	_, width := utf8.DecodeRuneInString(text)
	if piece := text[:width]; !g.Placing && pieceNamed(g, piece) != 0 {
		squares := strings.TrimPrefix(text[width:], " ")
		if name, size := leadingSquares(g, squares); size > 0 {
			return piece + " " + name, len(text) - len(squares) + size
		}
	}
	return "", 0
}

// leadingSquares reads f5, 5i5e, 5九→5五, 59-55 and KIF's 5五歩(59).
func leadingSquares(g *game.Game, text string) (name string, size int) {
	first, rest := cutSquare(g, text)
	if first == "" || g.Placing {
		return first, len(text) - len(rest)
	}
	_, width := utf8.DecodeRuneInString(rest)
	if origin, ok := strings.CutPrefix(rest[width:], "("); ok && pieceNamed(g, rest[:width]) != 0 {
		if from, rest := cutSquare(g, origin); from != "" && strings.HasPrefix(rest, ")") {
			return from + first, len(text) - len(rest) + 1
		}
	}
	linked := strings.TrimLeft(rest, links)
	second, after := cutSquare(g, linked)
	// Without a link, squares in digits could be move numbers.
	link := strings.TrimSpace(rest[:len(rest)-len(linked)])
	if second == "" || isDigit(text[1]) != isDigit(linked[1]) || isDigit(text[0]) && isDigit(text[1]) && link == "" {
		return "", 0
	}
	return first + second, len(text) - len(after)
}

// cutSquare takes a square off the text. Where files are numbers, as in shogi,
// a rank may be one too.
func cutSquare(g *game.Game, text string) (name, rest string) {
	if len(text) < 2 || strings.IndexByte(g.Files, lower(text[0])) < 0 {
		return "", text
	}
	rank, width := utf8.DecodeRuneInString(text[1:])
	row := strings.IndexByte(g.Ranks, lower(text[1]))
	if row < 0 && isDigit(text[0]) {
		row = max(slices.Index([]rune(kanjiRanks), rank), strings.IndexRune(digits[1:], rank))
	}
	if row < 0 || row >= len(g.Ranks) {
		return "", text
	}
	return string([]byte{lower(text[0]), g.Ranks[row]}), text[1+width:]
}

// pieceNamed gives the lower-case letter of a piece of this game, or zero.
func pieceNamed(g *game.Game, name string) byte {
	letter := pieceNames[strings.ToLower(name)]
	if letter == 0 && len(name) == 1 {
		letter = lower(name[0])
	}
	board, _, _ := strings.Cut(g.Rules[0].Start, " ")
	if letter < 'a' || strings.IndexByte(board, letter) < 0 {
		return 0
	}
	return letter
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// markedNumber gives the length of a move number such as 12. (12) #12 or 12手目.
func markedNumber(text string) int {
	number := strings.TrimPrefix(strings.TrimPrefix(text, "("), "#")
	rest := strings.TrimLeft(number, digits)
	after := strings.TrimPrefix(rest, "手目")
	if after != "" && strings.IndexByte(numberMarks, after[0]) >= 0 {
		after = after[1:]
	}
	if rest == number || after == rest && text[0] != '#' {
		return 0
	}
	return len(text) - len(after)
}

// leadingNumber gives the length of the move number that comes next. Digits
// with no mark that touch a move may be a slip of the finger, so they count
// only if they are the number that is due.
func (r *reader) leadingNumber() (size int, marked bool) {
	text := r.rest()
	if size := markedNumber(text); size > 0 {
		return size, true
	}
	const mostDigits = 3 // Four would be a move in some other notation.
	rest := strings.TrimLeft(head(text), digits)
	if size = len(head(text)) - len(rest); size == 0 {
		return 0, false
	}
	if r.beginsWord() && size <= mostDigits && (rest == "" || strings.IndexAny(rest, separators+sideMarks) == 0) {
		return size, false
	}
	for _, count := range []int{len(r.moves), len(r.moves) - r.passes} {
		for _, due := range []int{count + 1, count/2 + 1} {
			if rest, found := strings.CutPrefix(text, strconv.Itoa(due)); found && beginsMoves(r.game, rest) {
				return len(text) - len(rest), true
			}
		}
	}
	return 0, false
}
