package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/room"
	"asobiban/views"
)

var errHintsOff = game.Reason{Code: "refused.hints_off"}

// roomVisit is one browser at a room, or at a class's board, for the length of a request.
type roomVisit struct {
	room    *room.Room
	browser session.Browser
	// who is the browser as the room knows it. A watcher may have no name.
	who  string
	path string
}

func (at *roomVisit) side() game.Side { return at.room.SideOf(at.who) }

// focus is tied to the room's version, so that a refusal never hides later news.
func (at *roomVisit) focus() session.Focus { return at.browser.Focus(at.room.Code, at.room.Version) }

// table is all that preview and review need.
func (at *roomVisit) table() views.Table {
	return tableOf(at.room.View(at.who), at.path, at.focus(), at.browser.Settings())
}

// view takes whether each side's player is connected.
func (at *roomVisit) view(r *http.Request, connected [2]bool) views.Sitting {
	return views.Sitting{Table: at.table(), Room: at.room, Who: at.who, Connected: connected, Shown: r.FormValue("shown"), Open: r.FormValue("open")}
}

// clickBoard carries out a submission of the board's form and saves it, for
// the caller to show. A refusal becomes the browser's notice.
func (s *server) clickBoard(c echo.Context, at *roomVisit) error {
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
	k.keepFocus(c, at.room.Match)
	if k.action == "think" {
		return s.replyInRoom(c, at)
	}
	if side := at.side(); strings.HasPrefix(k.action, "hint_") && side != game.Nobody && at.room.Game().Seats[side].NoHints {
		err = at.saveFocus(session.Focus{Selection: at.focus().Selection, Notice: errHintsOff})
	} else if focus, adjusted := adjust(at.browser, at.path, at.focus(), k.action); adjusted {
		at.browser.SetFocus(at.room.Code, at.room.Version, focus)
		err = at.browser.Save()
	} else {
		err = s.changeRoom(ctx, at, k)
	}
	if err == nil && !wantsPatch(c.Request()) {
		s.putOffReply(ctx, s.replyInRoom(c, at))
	}
	return err
}

func (s *server) changeRoom(ctx context.Context, at *roomVisit, k click) error {
	selected, focus := k.selected(at.focus()), session.NoFocus
	own, err := s.seatCard(ctx, at.room, at.who, k.action == "join")
	if err != nil {
		return err
	}
	changed, err := s.rooms.Update(ctx, at.room.Code, func(r *room.Room) (err error) {
		defer own(r)
		if k.action != "" {
			return s.act(r, at.who, k)
		}
		click := r.ClickUnasked
		if k.asked {
			click = r.Click
		}
		focus.Selection, err = click(at.who, int(k.revision), selected, k.square, k.choice)
		return err
	})
	if changed == nil {
		return err
	}
	at.room = changed
	if focus, err = k.answer(changed.Game(), at.side(), focus, err); err != nil {
		return err
	}
	return at.saveFocus(focus)
}

// saveFocus has nothing to write after a change to the room, which ends the
// old focus by itself. So a conflict over the session never repeats a move.
func (at *roomVisit) saveFocus(focus session.Focus) error {
	if focus == at.focus() {
		return nil
	}
	at.browser.SetFocus(at.room.Code, at.room.Version, focus)
	return at.browser.Save()
}

var wishes = map[string]room.Wish{"undo": room.TakeBack, "reset": room.Restart, "again": room.Rematch, "draw": room.Draw, "even": room.EvenOut}

func (s *server) act(r *room.Room, who string, k click) error {
	revision := int(k.revision)
	if name, accepting := strings.CutPrefix(k.action, "accept_"); accepting {
		return r.Accept(who, revision, wishes[name])
	}
	switch k.action {
	case "undo", "reset", "again", "draw", "even":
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
	case "hints_first_on", "hints_first_off", "hints_second_on", "hints_second_off":
		return r.AllowHintsFor(who, k.side(), strings.HasSuffix(k.action, "_on"))
	case "free_first", "free_second":
		return r.FreeSeat(k.side(), s.rooms.Connected(r, k.side()))
	}
	return badField("do")
}
