package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session/play"
	"asobiban/views"
)

// branch makes the browser's own game a copy of another, up to the move in the field "ply".
func (s *server) branch(c echo.Context, h hindsight) error {
	if !h.branches {
		return errUnfinished
	}
	course, err := h.course()
	if err != nil {
		return err
	}
	match, err := cutShort(course.Match, c.FormValue("ply"))
	if err != nil {
		return err
	}
	if match, err = reopened(match, h.You); err != nil {
		return err
	}
	side := h.You
	if side == game.Nobody {
		side = match.Turn()
	}
	seats, err := requestedSeats(c.Request(), views.Import{Opponent: c.FormValue("opponent"), Side: side.String()})
	if err != nil {
		return err
	}
	p, err := openSolo(c.Request().Context(), match.Game())
	if err != nil {
		return err
	}
	if err := s.keepOriginal(c.Request().Context(), p); err != nil {
		return err
	}
	next := play.From(play.Solo, match, seats)
	if err := s.fitOpponent(c.Request().Context(), next); err != nil {
		return err
	}
	p.replace(next)
	return s.saveAndShow(c, p)
}

// keepOriginal files the game that a branch pushes aside among the past games, finished or not.
func (s *server) keepOriginal(ctx context.Context, p *solo) error {
	if p.Match.Plies() == 0 {
		return nil
	}
	id, err := s.claimCard(ctx)
	if err != nil {
		return err
	}
	return s.cards.KeepGame(ctx, id, p.Game)
}

// reopened gives a new game with a match's moves. Where the board shows the
// end, it stops before a side's last move, so that there is something to play.
func reopened(m *game.Match, by game.Side) (*game.Match, error) {
	fresh, err := game.New(m.Game(), m.Rules().Name, "")
	if err != nil {
		return nil, err
	}
	record := game.Record{Game: m.Game().Name, Rules: m.Rules().Name, Start: m.Record().Start, Moves: m.Record().Moves, Seed: fresh.Record().Seed}
	if m, err = game.Load(m.Game(), record); err != nil || !m.Outcome().Over() {
		return m, err
	}
	record.Moves = record.Moves[:max(m.LastMove(by), 0)]
	return game.Load(m.Game(), record)
}
