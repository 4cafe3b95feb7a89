package web

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/coach"
	"asobiban/game/search"
	"asobiban/session"
	"asobiban/session/play"
	"asobiban/session/room"
)

// replyAndShow gives htmx one move of the computer's, and a plain form all that are due.
func (s *server) replyAndShow(c echo.Context, p *solo) error {
	if !p.ComputerToMove() {
		return s.showSolo(c, p)
	}
	ctx := c.Request().Context()
	err := p.Reply(ctx, s.computer, wantsPatch(c.Request()), func(revision int64, move game.Move) (*play.Game, error) {
		return p.Game, p.PlayComputer(revision, move)
	})
	if err != nil {
		return err
	}
	p.browser.SetGame(p.Game)
	if err := s.saveSolo(ctx, p); err != nil {
		return err
	}
	return s.showSolo(c, p)
}

// replyInRoom is the computer's turn on a shared board. A watcher sets off no search.
func (s *server) replyInRoom(c echo.Context, at *roomVisit) error {
	if at.side() == game.Nobody {
		return nil
	}
	ctx := c.Request().Context()
	return at.room.Game().Reply(ctx, s.computer, wantsPatch(c.Request()), func(revision int64, move game.Move) (*play.Game, error) {
		changed, err := s.rooms.Update(ctx, at.room.Code, func(r *room.Room) error { return r.PlayComputer(int(revision), move) })
		if err != nil && !errors.Is(err, play.ErrStale) {
			return nil, err
		}
		at.room = changed
		return changed.Game(), nil
	})
}

// putOffReply notes a reply that failed after the person's click was saved.
// "Not saved" would be untrue, and the next page asks for the reply again.
func (s *server) putOffReply(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Error("the computer's reply failed", "error", err)
	}
}

// advise finds a good move, and its reason, from no more than the screen shows.
func (s *server) advise(ctx context.Context, p *solo, revision int64) (session.Focus, error) {
	seen, err := p.Advise(p.Person(), revision)
	if err != nil {
		return session.NoFocus, err
	}
	p.browser.SetGame(p.Game)
	move, err := s.computer.Move(ctx, seen, search.Levels)
	if err != nil {
		return session.NoFocus, err
	}
	because, err := coach.Now(seen).Praise(ctx, move)
	return session.Focus{Selection: game.Selection{From: move.From(), To: game.NoSquare}, Advice: move, Because: because.Point()}, err
}
