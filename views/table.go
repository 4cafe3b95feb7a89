package views

import (
	"context"

	"asobiban/game"
	"asobiban/session"
	"asobiban/views/locale"
)

// Table is a match as one browser sits at it. Games at one screen, against the
// computer and in a room differ only in how they fill this in.
type Table struct {
	// Path is the page's address, to which its form posts.
	Path     string
	Match    *game.Match
	Revision int64
	// Viewer is the side whose secrets may be shown, or Nobody.
	Viewer game.Side
	// You is the side that this browser alone plays, or Nobody.
	You game.Side
	// Active is set while this browser may click the squares.
	Active   bool
	Focus    session.Focus
	Settings session.Settings
	// Stream is where the page hears of changes, or "".
	Stream string
}

// table is a Table on its way to becoming a Screen.
type table struct {
	Table
	words    *locale.Language
	game     *game.Game
	look     *look
	position game.Position
	outcome  game.Outcome
	// steps are the moves since this browser last had its turn.
	steps []game.Step
}

func newTable(ctx context.Context, given Table) *table {
	m := given.Match
	t := &table{Table: given, words: language(ctx), game: m.Game(), look: looks[m.Game().Name], position: m.View(given.Viewer), outcome: m.Outcome()}
	t.Active = t.Active && !t.outcome.Over()
	if from := t.Focus.Selection.From; !t.Active || int(from) >= t.game.Squares() || int(t.Focus.Selection.To) >= t.game.Squares() && t.Focus.Selection.To != game.NoSquare {
		t.Focus.Selection = game.NoSelection
	}
	since := m.LastMove(t.You)
	if since < 0 {
		since = max(m.LastMove(game.Nobody), 0)
	}
	t.steps = m.Steps(since)
	return t
}

// flipped puts a player's own pieces at the bottom, unless they turned the board.
func (t *table) flipped() bool {
	return (t.You == game.Second && !t.game.Placing) != (t.look.flips && t.Settings.Flipped == t.Path)
}

func (t *table) board() *board {
	b := newBoard(t.game, t.position)
	b.turn, b.result, b.scene, b.flipped = t.Match.Turn(), t.outcome.Result, t.Match.Scene(), t.flipped()
	b.markSteps(t.steps)
	if b.scene != game.Playing || t.outcome.Over() {
		return b
	}
	if t.game.Placing {
		b.markAll(game.Destinations(t.position, game.NoSquare), markPlaceable)
	}
	b.mark(t.Focus.Selection.From, markSelected)
	if t.Focus.Advice != 0 {
		b.mark(t.Focus.Advice.To(), markAdvice)
	}
	if t.Active && !t.Settings.HintsOff {
		b.markHints(t.position, t.Focus.Selection.From)
	}
	return b
}

// bareScreen has the board and its message, but no parts and no body yet.
func (t *table) bareScreen() *Screen {
	s := &Screen{
		page:    page{title: t.words.Text(gameID(t.game)), url: t.Path, game: t.game, class: "play"},
		wire:    wire{path: t.Path, stream: t.Stream, revision: t.Revision},
		kind:    t.Path,
		message: t.narrate(),
		board:   t.board(),
	}
	if from, to := t.Focus.Selection.From, t.Focus.Selection.To; to != game.NoSquare {
		s.wire.from, s.wire.to = t.game.SquareName(from), t.game.SquareName(to)
	} else if from != game.NoSquare {
		s.wire.from = t.game.SquareName(from)
	}
	return s
}

// seating is what each kind of table adds to the shared screen.
type seating struct {
	// players names who sits on each side, if anybody in particular.
	players [2]string
	// aside goes below the others, outside the board's form.
	dialog, buttons, aside part
}

func (t *table) screen(seats seating) *Screen {
	s := t.bareScreen()
	status, extras := partOf("status", t.status(s.board, seats.players), statusBar), t.extras()
	s.parts, s.body = []part{status, seats.dialog, seats.buttons, extras, seats.aside}, tableBody(s, seats, status, extras)
	return s
}
