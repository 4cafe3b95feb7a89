package session

import "asobiban/game"

// Focus is what a player is doing between two moves. It is private to the
// browser, and ends by itself when the board's revision changes.
type Focus struct {
	Selection game.Selection
	// Advice is the move that the computer suggested, or zero.
	Advice game.Move
	// Notice answers the last click, if its Code is not empty.
	Notice game.Reason
}

// NoFocus is the state before a move's first click.
var NoFocus = Focus{Selection: game.NoSelection}

// Focus gives the browser's focus on the board at path, at that revision.
func (b Browser) Focus(path string, revision int64) Focus {
	r := reader{rest: b.get(focusKey)}
	if string(r.sized()) != path || int64(r.number()) != revision {
		return NoFocus
	}
	focus := Focus{
		Selection: game.Selection{From: game.Square(r.number()), To: game.Square(r.number())},
		Advice:    game.Move(r.number()),
		Notice:    game.Reason{N: int(r.number()), Code: string(r.sized()), Text: string(r.sized())},
	}
	if r.short {
		return NoFocus
	}
	return focus
}

// SetFocus replaces the browser's one focus.
func (b Browser) SetFocus(path string, revision int64, f Focus) {
	if f == NoFocus {
		b.put(focusKey, nil)
		return
	}
	data := appendNumbers(appendSized(nil, path), uint64(revision),
		uint64(f.Selection.From), uint64(f.Selection.To), uint64(f.Advice), uint64(f.Notice.N))
	b.put(focusKey, appendSized(appendSized(data, f.Notice.Code), f.Notice.Text))
}
