package web

import (
	"context"
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/class"
	"asobiban/views"
)

// questionFocus is the name under which the session keeps the piece picked up for an answer.
func (v *classVisit) questionFocus() string { return v.Code + " question" }

// questionRevision is below every board's, so that a click meant for a game is
// no answer, and one meant for a question is no move.
func (v *classVisit) questionRevision() int64 { return -int64(v.Activity.Number) }

func (s *server) showQuestion(c echo.Context, v *classVisit, pupil class.Pupil) error {
	m, err := v.Activity.Match()
	if err != nil {
		return err
	}
	t := views.Table{
		Path: v.path, Stream: v.events(), Match: m, Revision: v.questionRevision(), Viewer: game.Nobody, You: game.Nobody,
		Focus: v.browser.Focus(v.questionFocus(), v.questionRevision()), Settings: v.browser.Settings(),
	}
	t.Settings.HintsOff = true
	return show(c, v.path, func(ctx context.Context) *views.Screen { return views.ClassQuestion(ctx, s.classroom(v), pupil, t) })
}

// answerQuestion takes a click on a pupil's own board. Once she has answered, only "change" does anything.
func (s *server) answerQuestion(c echo.Context, v *classVisit, pupil class.Pupil) error {
	m, err := v.Activity.Match()
	if err != nil || c.FormValue("rev") != strconv.FormatInt(v.questionRevision(), 10) || v.Activity.Revealed {
		return err
	}
	k, err := readClick(c.Request(), m.Game())
	if err != nil {
		return err
	}
	before, focus := v.browser.Focus(v.questionFocus(), k.revision), session.NoFocus
	vote := func(move game.Move) error {
		return s.changeClass(c, v, func(now *class.Class) error { return now.Vote(v.who, v.Activity.Number, move) })
	}
	switch {
	case k.action == "change":
		err = vote(0)
	case k.action == "" && pupil.Vote() == 0:
		var moved bool
		plies := m.Plies()
		if focus.Selection, moved, err = m.Click(k.selected(before), k.square, k.choice); moved {
			err = vote(m.Record().Moves[plies])
		}
	}
	if why, refused := errors.AsType[game.Reason](err); refused {
		focus.Notice = why
	} else if err != nil {
		return err
	}
	if focus == before {
		return nil
	}
	v.browser.SetFocus(v.questionFocus(), k.revision, focus)
	return v.browser.Save()
}
