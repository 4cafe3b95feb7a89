package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/room"
	"asobiban/views"
)

var errHintsOff = game.Reason{Code: "refused.hints_off"}

// sitting is one browser at a room, or at a class's board, for the length of a request.
type sitting struct {
	room    *room.Room
	browser session.Browser
	// who is the browser as the room knows it. A watcher may have no name.
	who  string
	path string
}

func (at *sitting) side() game.Side { return at.room.SideOf(at.who) }

// focus is tied to the room's version, so that a refusal never hides later news.
func (at *sitting) focus() session.Focus { return at.browser.Focus(at.room.Code, at.room.Version) }

// table is all that preview and review need.
func (at *sitting) table() views.Table {
	side, settings := at.side(), at.browser.Settings()
	settings.HintsOff = settings.HintsOff || !at.room.Hints
	return views.Table{
		Path: at.path, Match: at.room.Match, Revision: int64(at.room.Revision),
		Viewer: side, You: side, Active: side == at.room.Match.Turn(),
		Focus: at.focus(), Settings: settings,
	}
}

// view takes whether each side's player is connected.
func (at *sitting) view(r *http.Request, connected [2]bool) views.Sitting {
	return views.Sitting{Table: at.table(), Room: at.room, Who: at.who, Connected: connected, Shown: r.FormValue("shown")}
}

// clickBoard carries out a submission of the board's form and saves it, for
// the caller to show. A refusal becomes the browser's notice.
func (s *server) clickBoard(c echo.Context, at *sitting) error {
	ctx := c.Request().Context()
	k, err := readClick(c.Request(), at.room.Match.Game())
	if err != nil {
		return err
	}
	if at.side() != game.Nobody {
		// Most moves save no session, so this keeps it alive for as long as the seat.
		if _, err := at.browser.Identify(); err != nil {
			return err
		}
	}
	t := views.Table{Path: at.path, Focus: at.focus(), Settings: at.browser.Settings()}
	switch {
	case strings.HasPrefix(k.action, "hint_") && !at.room.Hints:
		err = at.saveFocus(refusedWith(t.Focus.Selection, errHintsOff))
	case adjust(at.browser, &t, k.action):
		at.browser.SetFocus(at.room.Code, at.room.Version, t.Focus)
		err = at.browser.Save()
	case k.action == "think":
		return s.replyInRoom(ctx, at)
	default:
		err = s.changeRoom(ctx, at, k)
	}
	if err == nil && !wantsPatch(c.Request()) {
		s.putOffReply(ctx, s.replyInRoom(ctx, at))
	}
	return err
}

func (s *server) changeRoom(ctx context.Context, at *sitting, k click) error {
	selected, selection := k.selected(at.focus()), game.NoSelection
	changed, err := s.rooms.Update(ctx, at.room.Code, func(r *room.Room) (err error) {
		if k.action != "" {
			return act(r, at.who, k)
		}
		selection, err = r.Click(at.who, int(k.revision), selected, k.square, k.choice)
		return err
	})
	if _, refused := errors.AsType[game.Reason](err); changed == nil || err != nil && !refused {
		return err
	}
	at.room = changed
	if errors.Is(err, room.ErrStale) {
		return at.saveFocus(k.outdatedFocus(changed.Match, at.side()))
	}
	return at.saveFocus(refusedWith(selection, err))
}

// saveFocus has nothing to write after a change to the room, which ends the
// old focus by itself. So a conflict over the session never repeats a move.
func (at *sitting) saveFocus(focus session.Focus) error {
	if focus == at.focus() {
		return nil
	}
	at.browser.SetFocus(at.room.Code, at.room.Version, focus)
	return at.browser.Save()
}

var wishes = map[string]room.Wish{"undo": room.TakeBack, "reset": room.Restart, "again": room.Rematch}

func act(r *room.Room, who string, k click) error {
	revision := int(k.revision)
	if name, accepting := strings.CutPrefix(k.action, "accept_"); accepting {
		return r.Accept(who, revision, wishes[name])
	}
	switch k.action {
	case "undo", "reset", "again":
		return r.Offer(who, revision, wishes[k.action])
	case "decline":
		return r.Decline(who)
	case "start":
		return r.Start(who)
	case "resign":
		return r.Resign(who, revision)
	case "join":
		return r.Join(who)
	case "leave":
		return r.Leave(who)
	case "allow_hints_on", "allow_hints_off":
		return r.AllowHints(who, k.action == "allow_hints_on")
	}
	return badField("do")
}

// replyInRoom lets the computer move for as long as it has the turn. It thinks
// outside the update, so that the room stays open to others meanwhile.
func (s *server) replyInRoom(ctx context.Context, at *sitting) error {
	for at.side() != game.Nobody && at.room.ComputerToMove() > 0 {
		revision := at.room.Revision
		move, err := s.computer.Move(ctx, at.room.Match, at.room.ComputerToMove())
		if err != nil {
			return err
		}
		changed, err := s.rooms.Update(ctx, at.room.Code, func(r *room.Room) error { return r.PlayComputer(revision, move) })
		if err != nil && !errors.Is(err, room.ErrStale) {
			return err
		}
		at.room = changed
	}
	return nil
}
