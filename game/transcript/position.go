package transcript

import (
	"net/url"
	"regexp"
	"strings"

	"asobiban/game"
)

var (
	// labelPattern matches what other programs put before a position.
	labelPattern = regexp.MustCompile(`(?i)^(?:position )?(?:(?:s?fen|epd|obf):? *)?`)
	// linkPattern finds a FEN in the address of a chess site.
	linkPattern = regexp.MustCompile(`^https?://\S*?[/=]((?:\w+/){7}[^/?&#]+)(?:[?&#].*)?$`)
	// diagramPattern matches an Othello board drawn in eight lines, and the side below it.
	diagramPattern  = regexp.MustCompile(`^((?:[-XOxo]{8}[ \n]+){8})\S`)
	countersPattern = regexp.MustCompile(`^(\S+ \S+)(( -){0,2})( \d+){0,2}$`)
	// clausePattern matches up to a semicolon outside quotes.
	clausePattern = regexp.MustCompile(`^(?:"[^"]*"|[^;])*;?`)
	// valuePattern matches what OBF and perft suites say of a position: G8:+18, D1 20.
	valuePattern = regexp.MustCompile(`^(?:\w+: ?[-+]?\d+|D\d+ \d+) *;?$`)
)

// readPosition takes a position that begins a line. Each begins a game.
func (r *reader) readPosition() bool {
	rest := r.rest()
	line := firstLine(rest[:min(len(rest), maxPositionBytes+1)])
	if !resemblesPosition(r.game, line) {
		return false
	}
	if r.closed || len(r.moves) > 0 || r.position != "" {
		r.beginGame()
	}
	r.takeHeading()
	if diagram := diagramPattern.FindStringSubmatch(rest[:min(len(rest), maxPositionBytes)]); diagram != nil {
		line = diagram[1] + firstLine(rest[len(diagram[1]):])
	}
	position, moves := splitPosition(r.game, strings.TrimRight(line, " "+wrappers))
	r.position = position
	r.at += len(strings.TrimRight(line, " "+wrappers)) - len(moves)
	return true
}

// resemblesPosition goes by looks alone, so that a mistyped position is
// refused as a position and not as a move.
func resemblesPosition(g *game.Game, line string) bool {
	const enough = 8
	if len(line) < enough || !g.Placing && strings.Count(line, "/") <= 2 && !strings.HasPrefix(line, "http") {
		return false
	}
	word, _, _ := strings.Cut(tidyPosition(g, line), " ")
	board, _, _ := strings.Cut(strings.ToLower(g.Rules[0].Start), " ")
	if strings.Contains(board, "/") {
		// A top rank such as e1c4 looks like a move, and 1/2-1/2 has two slashes.
		return strings.Count(word, "/") > 2 && !strings.ContainsAny(word, "[{%;:")
	}
	return len(word) >= enough && strings.Trim(strings.ToLower(word[:enough]), board+"*.") == ""
}

// tidyPosition puts a position on one line, without what a link, a label or a
// spreadsheet adds.
func tidyPosition(g *game.Game, text string) string {
	text = strings.Trim(strings.Join(strings.Fields(plainDashes(tidy(text))), " "), " "+wrappers)
	if plain, err := url.QueryUnescape(text); err == nil && strings.HasPrefix(text, "http") {
		if found := linkPattern.FindStringSubmatch(plain); found != nil {
			text = found[1]
		}
	}
	text = text[len(labelPattern.FindString(text)):]
	if diagram := diagramPattern.FindStringSubmatch(text); diagram != nil {
		return strings.ReplaceAll(diagram[1], " ", "") + " " + text[len(diagram[1]):]
	}
	if !g.Placing && !strings.Contains(text, " ") {
		return strings.ReplaceAll(text, "_", " ")
	}
	return text
}

// splitPosition parts a position from any moves at the end of its line, and
// drops what EPD and OBF say about it.
func splitPosition(g *game.Game, line string) (position, moves string) {
	const fenFields = 4 // The fourth may be a square, and EPD's operations follow it.
	rest := line[len(labelPattern.FindString(line)):]
	for field := 0; rest != "" && rest[0] != ';'; field++ {
		position = line[:len(line)-len(rest)]
		switch {
		case field < 2, g.PGN && field == fenFields-1 && markedNumber(rest) == 0:
		case strings.HasPrefix(rest, "moves "):
			return position, rest[len("moves "):]
		case beginsMoves(g, rest), rest[0] == '{':
			return position, rest
		case g.PGN && field >= fenFields && !isDigit(rest[0]) && strings.Contains(rest, ";"):
			return position, movesAmong(g, rest)
		}
		rest = strings.TrimLeft(strings.TrimLeftFunc(rest, func(r rune) bool { return r != ' ' && r != ';' }), " ")
	}
	return line[:len(line)-len(rest)], movesAmong(g, rest)
}

// movesAmong skips the clauses after a position that are not moves.
func movesAmong(g *game.Game, clauses string) string {
	for clauses = strings.TrimLeft(clauses, "; "); clauses != ""; {
		clause := clausePattern.FindString(clauses)
		words, isProse := leadingProse(g, clause)
		remark := g.PGN && !beginsMoves(g, clause) || isProse && !words.doubtful && words.text == clause
		if !remark && !valuePattern.MatchString(clause) {
			break
		}
		clauses = strings.TrimLeft(clauses[len(clause):], "; ")
	}
	return clauses
}

// withoutCounters drops the empty fields and move counters that other programs
// copy from FEN and SFEN, where the game's own notation has no place for them.
func withoutCounters(g *game.Game, position string) string {
	position = strings.TrimSpace(position)
	found := countersPattern.FindStringSubmatch(position)
	if found == nil || g.PGN || found[2] == "" && strings.Count(g.Rules[0].Start, " ") > 1 {
		return position
	}
	return found[1]
}
