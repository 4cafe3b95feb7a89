package transcript

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"asobiban/game"
)

// maxProseBytes is the longest line that can be a title or a remark.
const maxProseBytes = 4096

var (
	datePattern = regexp.MustCompile(`^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})$`)
	// slipPattern matches a word that may be a mistyped move.
	slipPattern = regexp.MustCompile(`^\S{0,5}([a-zA-Z]\d|\d[a-zA-Z一二三四五六七八九])\S{0,5}$`)
)

// prose is one or more lines of words that are not moves.
type prose struct {
	// text is the first line.
	text string
	// doubtful is set where one of the words might be a move.
	doubtful bool
}

// readProse takes a line of ordinary words, or those that lead up to a game's first move.
func (r *reader) readProse() bool {
	rest := r.rest()
	if beginsMoves(r.game, rest) {
		return false
	}
	if len(r.moves) > 0 && !r.closed { // Amid a game, a number leads to a move or to the end.
		if _, closing := leadingClosing(r.game, strings.TrimLeft(head(rest), digits+" ")); closing > 0 || markedNumber(rest) > 0 {
			return false
		}
	}
	line := firstLine(rest[:min(len(rest), maxProseBytes)])
	if end := strings.IndexAny(line, "[{"); end >= 0 {
		line = line[:end]
	}
	found, ok := leadingProse(r.game, line)
	if !ok || len(line) == maxProseBytes {
		return false
	}
	r.at += len(found.text)
	if strings.IndexByte("#*", line[0]) >= 0 && !found.doubtful { // A comment in KIF.
		return true
	}
	if r.closed {
		r.beginGame()
	}
	r.prose = prose{cmp.Or(r.prose.text, found.text), r.prose.doubtful || found.doubtful}
	return true
}

func leadingProse(g *game.Game, line string) (prose, bool) {
	var words, moves, slips int
	rest, labelled := line, false
	for rest != "" {
		if beginsMoves(g, rest) {
			if labelled || strings.HasPrefix(rest, "1.") {
				break
			}
			if words == 0 || markedNumber(rest) > 0 {
				return prose{}, false
			}
			moves++
		}
		word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return !isGap(r) }))]
		if strings.ContainsFunc(word, unicode.IsLetter) && !isRemark(word) || datePattern.MatchString(word) {
			words++
		}
		if slipPattern.MatchString(word) {
			slips++
		}
		rest, labelled = strings.TrimLeftFunc(rest[len(word):], isGap), strings.HasSuffix(word, ":")
	}
	return prose{line[:len(line)-len(rest)], moves+slips > 0}, 2*moves < words && slips < words
}

// beginsMoves reports whether text begins with a move, with or without its number.
func beginsMoves(g *game.Game, text string) bool {
	isMove := func(text string) bool {
		if g.PGN {
			return beginsAlgebraic(text)
		}
		_, size := leadingMove(g, strings.TrimLeft(text, sideMarks+" "))
		return size > 0
	}
	if isMove(text) {
		return true
	}
	size := markedNumber(text)
	return size > 0 && isMove(strings.TrimLeft(text[size:], " .…"))
}

// takeHeading makes the prose that waits the present game's title.
func (r *reader) takeHeading() {
	r.heading = cmp.Or(r.heading, shorten(strings.TrimSpace(r.prose.text), maxTagShown))
	r.prose = prose{}
}

// reportProse keeps the first word of the prose as a move, for want of another meaning.
func (r *reader) reportProse() {
	next := r.next
	r.next = written{side: game.Nobody}
	r.add(strings.FieldsFunc(r.prose.text, isGap)[0])
	r.next, r.prose = next, prose{}
}

// endsInRemark reports whether the prose at the end of a record can hide no
// move: it follows a result, or is a sentence under a position.
func (r *reader) endsInRemark() bool {
	if r.prose.doubtful || len(r.moves) > 0 {
		return false
	}
	if r.begun() {
		return strings.Contains(strings.TrimSpace(r.prose.text), " ") || !strings.ContainsFunc(r.prose.text, isLatin)
	}
	return len(r.entries) > 0
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }
