package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/room"
	"asobiban/views"
)

// click is one submission of a board's form: a button's action, or else a square.
type click struct {
	action string
	// revision is that of the board which the player saw.
	revision int64
	// from is the selection which the player saw, or NoSquare.
	from, square game.Square
	choice       byte
}

func readClick(r *http.Request, g *game.Game) (click, error) {
	k := click{action: r.FormValue("do"), from: g.SquareNamed(r.FormValue("from")), square: g.SquareNamed(r.FormValue("square"))}
	var err error
	if k.revision, err = strconv.ParseInt(r.FormValue("rev"), 10, 64); err != nil {
		return k, badField("rev")
	}
	if choice := r.FormValue("choice"); choice != "" {
		if len(choice) != 1 || !strings.Contains(g.Choices, choice) {
			return k, badField("choice")
		}
		k.choice, k.square = choice[0], g.SquareNamed(r.FormValue("to"))
	}
	if k.from == game.NoSquare && r.FormValue("from") != "" {
		return k, badField("from")
	}
	if k.action == "" && k.square == game.NoSquare {
		return k, badField("square")
	}
	return k, nil
}

// selected is the piece that a click on a square would move. A plain form that
// was sent before the selection showed relies on the session's.
func (k click) selected(focus session.Focus) game.Square {
	if k.from == game.NoSquare {
		return focus.Selection.From
	}
	return k.from
}

// outdatedFocus answers a click on a board that has changed. The second half
// of a double click needs no answer.
func (k click) outdatedFocus(m *game.Match, by game.Side) session.Focus {
	if ply := m.LastMove(by); k.action == "" && ply >= 0 && m.Record().Moves[ply].To() == k.square {
		return session.NoFocus
	}
	return refusedWith(game.NoSelection, room.ErrStale)
}

// refusedWith is the focus after a click that err, a game.Reason or nil, answered.
func refusedWith(selection game.Selection, err error) session.Focus {
	why, _ := errors.AsType[game.Reason](err)
	return session.Focus{Selection: selection, Notice: why}
}

// adjust carries out an action that concerns this browser alone, whatever
// board it saw. It reports false for any other.
func adjust(b session.Browser, t *views.Table, action string) bool {
	name, state, _ := strings.Cut(action, "_")
	on := state == "on"
	switch {
	case action == "deselect":
		t.Focus = session.NoFocus
	case !on && state != "off":
		return false
	case name == "hint":
		t.Settings.HintsOff = !on
	case name == "sound":
		t.Settings.SoundOn = on
	case name == "flip" && on:
		t.Settings.Flipped = t.Path
	case name == "flip":
		t.Settings.Flipped = ""
	default:
		return false
	}
	t.Focus.Notice = game.Reason{}
	b.SetSettings(t.Settings)
	return true
}
