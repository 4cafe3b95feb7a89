package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/play"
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
	// asked is set if the page showed the other player's question.
	asked bool
}

func readClick(r *http.Request, g *game.Game) (click, error) {
	k := click{action: r.FormValue("do"), from: g.SquareNamed(r.FormValue("from")), square: g.SquareNamed(r.FormValue("square"))}
	k.asked = r.FormValue("asked") != ""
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

// side is the one that an action such as "free_second" names.
func (k click) side() game.Side {
	if strings.Contains(k.action, game.Second.String()) {
		return game.Second
	}
	return game.First
}

// keepFocus makes the page after a plain form open with the focus where the
// click was. Until the first move that is the whole board, as a square may hold a trap.
func (k click) keepFocus(c echo.Context, m *game.Match) {
	if k.action == "" && (m.Plies() > 0 || !m.Rules().Traps) {
		c.Set(focusKey, "#s"+m.Game().SquareName(k.square))
	} else if k.action == "" || k.action == "start" || k.action == "undo" {
		c.Set(focusKey, "#board")
	}
}

// answer turns a refusal of the click into the focus's notice, and leaves any other error.
func (k click) answer(g *play.Game, by game.Side, focus session.Focus, err error) (session.Focus, error) {
	why, refused := errors.AsType[game.Reason](err)
	switch {
	case !refused:
		return focus, err
	case why == play.ErrStale && k.action == "" && g.Repeats(by, k.square):
		return session.NoFocus, nil
	}
	return session.Focus{Selection: focus.Selection, Notice: why}, nil
}

// adjust carries out an action that concerns this browser alone, whatever
// board it saw, and gives the focus that follows. It reports false for any other.
func adjust(b session.Browser, path string, focus session.Focus, action string) (session.Focus, bool) {
	name, state, _ := strings.Cut(action, "_")
	on := state == "on"
	switch {
	case action == "deselect":
		return session.NoFocus, true
	case !on && state != "off":
		return focus, false
	}
	settings := b.Settings()
	switch {
	case name == "hint":
		settings.HintsOff = !on
	case name == "sound":
		settings.SoundOn = on
	case name == "flip" && on:
		settings.Flipped = path
	case name == "flip":
		settings.Flipped = ""
	default:
		return focus, false
	}
	focus.Notice = game.Reason{}
	b.SetSettings(settings)
	return focus, true
}

// tableOf is a game as one browser sits at it, at the address path.
func tableOf(v play.View, path string, focus session.Focus, settings session.Settings) views.Table {
	settings.HintsOff = settings.HintsOff || !v.Hints
	return views.Table{
		Path: path, Match: v.Match, Revision: v.Revision, Viewer: v.Viewer, You: v.You, Active: v.Active,
		Focus: focus, Settings: settings, View: v,
	}
}
