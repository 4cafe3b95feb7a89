package transcript

import (
	"cmp"
	"strings"

	"asobiban/game"
)

// pgnReader splits PGN into games, and keeps each one's main line.
type pgnReader struct {
	text string
	at   int
	// variations holds the offsets of the brackets that are open.
	variations []int
	entries    []Entry
	entry      Entry
	tags       map[string]string
	// inMoves is set once the present game is past its tags.
	inMoves bool
	// caption is set where words with no tags do not begin like a game.
	caption bool
}

// readPGN reads the games. The first starts from what is known of it.
func readPGN(first Entry, text string) ([]Entry, error) {
	r := pgnReader{text: text, entry: first, tags: map[string]string{}}
	for r.at < len(text) {
		if err := r.step(); err != nil {
			return nil, err
		}
	}
	if err := r.endGame(); err != nil {
		return nil, err
	}
	if len(r.entries) == 0 {
		return nil, errEmpty
	}
	return r.entries, nil
}

func (r *pgnReader) step() error {
	switch c := r.text[r.at]; {
	case c == ' ', c == '\n', c == ',', c == '"':
		r.at++
	case c == ';', c == '%' && (r.at == 0 || r.text[r.at-1] == '\n'):
		line, _, _ := strings.Cut(r.text[r.at:], "\n")
		r.at += len(line)
	case c == '{':
		comment, _, closed := strings.Cut(r.text[r.at:], "}")
		if !closed || strings.Contains(comment, "\n[Event \"") { // It would swallow the next game.
			return r.fault("record.open_comment", r.at)
		}
		r.at += len(comment) + 1
	case c == '(':
		if len(r.variations) == maxNesting {
			return game.Reason{Code: "record.too_deep", N: maxNesting}
		}
		r.variations = append(r.variations, r.at)
		r.at++
	case c == ')' && len(r.variations) > 0:
		r.variations = r.variations[:len(r.variations)-1]
		r.at++
	case c == ')', c == '}':
		return r.fault("record.stray_bracket", r.at)
	case c == '[':
		return r.tag()
	default:
		word := leadingWord(r.text[r.at:])
		r.at += len(word)
		if len(r.variations) == 0 {
			return r.word(plainDashes(word))
		}
	}
	return nil
}

func (r *pgnReader) fault(code string, at int) error {
	return game.Reason{Code: code, N: 1 + strings.Count(r.text[:at], "\n")}
}

func (r *pgnReader) tag() error {
	name, value, size := leadingTag(r.text[r.at:])
	if size == 0 {
		return r.fault("record.bad_tag", r.at)
	}
	if _, again := r.tags[name]; r.inMoves || again && name == "event" {
		if err := r.endGame(); err != nil {
			return err
		}
	}
	switch name {
	case "event", "date", "white", "black", "fen", "variant":
		r.tags[name] = value
	default:
		r.tags[""] = ""
	}
	r.at += size
	return nil
}

func (r *pgnReader) word(word string) error {
	if _, isResult := results[word]; isResult {
		return r.endGame()
	}
	r.inMoves = true
	before := len(r.entry.moves)
	r.entry.moves = appendMoves(r.entry.moves, word)
	if before == 0 && len(r.entry.moves) > 0 {
		r.caption = len(r.tags) == 0 && r.entry.position == "" && !resemblesMove(r.entry.moves[0])
	}
	if len(r.entry.moves) > maxPlies {
		return errTooLong
	}
	return nil
}

func (r *pgnReader) endGame() error {
	if len(r.variations) > 0 {
		return r.fault("record.open_variation", r.variations[0])
	}
	entry := r.entry
	entry.number, entry.Title = len(r.entries)+1, title(r.tags)
	entry.variant, entry.position = r.tags["variant"], cmp.Or(r.tags["fen"], entry.position)
	if len(r.tags) > 0 || entry.position != "" || len(entry.moves) > 0 && !r.onlyCaption() {
		if len(r.entries) == maxGames {
			return game.Reason{Code: "record.too_many_games", N: maxGames}
		}
		lowerCoordinates(entry.moves)
		r.entries = append(r.entries, entry)
	}
	r.entry, r.inMoves, r.caption = Entry{game: entry.game}, false, false
	clear(r.tags)
	return nil
}

// onlyCaption reports whether the present words are a heading or a remark
// beside a game. Where there is no game, they are refused as moves.
func (r *pgnReader) onlyCaption() bool {
	beside := len(r.entries) > 0 || strings.HasPrefix(r.text[r.at:], "[")
	if !r.caption || !beside {
		return false
	}
	moves := 0
	for _, word := range r.entry.moves {
		if resemblesMove(word) {
			moves++
		}
	}
	return 2*moves < len(r.entry.moves)
}
