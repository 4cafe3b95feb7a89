package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/search"
	"asobiban/session"
	"asobiban/views"
)

var errThinking = game.Reason{Code: "refused.thinking"}

// replyAndShow lets the computer move for as long as it has the turn, which is
// more than once if the person must pass.
func (s *server) replyAndShow(c echo.Context, p *play) error {
	if !p.computerToMove() {
		return showPlay(c, p)
	}
	for p.computerToMove() {
		move, err := s.computer.Move(c.Request().Context(), p.Match, p.Level)
		if err == nil {
			err = p.Match.Play(move)
		}
		if err != nil {
			return err
		}
	}
	p.browser.SetPlay(&p.Play)
	if err := p.browser.Save(); err != nil {
		return err
	}
	return showPlay(c, p)
}

// putOffReply notes a reply that failed after the person's click was saved.
// "Not saved" would be untrue, and the next page asks for the reply again.
func (s *server) putOffReply(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Error("the computer's reply failed", "error", err)
	}
}

// advise finds a good move from no more than the screen shows.
func (s *server) advise(ctx context.Context, t views.Table) (session.Focus, error) {
	switch {
	case t.Match.Outcome().Over():
		return refusedWith(game.NoSelection, game.ErrOver), nil
	case t.Match.Scene() != game.Playing || !t.Active:
		return refusedWith(game.NoSelection, game.Reason{Code: "refused.not_now"}), nil
	}
	public, err := game.Load(t.Match.Game(), t.Match.PublicRecord(t.Viewer))
	if err != nil {
		return session.NoFocus, err
	}
	move, err := s.computer.Move(ctx, public, search.Levels)
	return session.Focus{Selection: game.Selection{From: move.From(), To: game.NoSquare}, Advice: move}, err
}
