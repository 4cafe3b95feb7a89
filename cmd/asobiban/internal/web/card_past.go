package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game/games"
	"asobiban/session"
	"asobiban/session/card"
	"asobiban/session/play"
	"asobiban/views/paths"
)

func (s *server) pastRoutes(e *echo.Echo) {
	route := paths.PastGame(":id")
	page(e, route, func(c echo.Context) error { return redirect(c, paths.Me) }) // Where the review's way back leads.
	page(e, paths.Download(route), s.withPast(func(c echo.Context, h hindsight) error { return download(c, h.Table) }))
	s.lookBackRoutes(e, route, s.withPast)
}

// withPast finds a game on this request's card.
func (s *server) withPast(handle hindsightHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		h, err := s.cardHolder(ctx)
		if err != nil {
			return err
		}
		past, err := s.cards.Past(ctx, h.id, c.Param("id"))
		if errors.Is(err, card.ErrNoGame) {
			return refusal{http.StatusNotFound, err}
		} else if err != nil {
			return err
		}
		match, err := games.Load(past.Record)
		if err != nil {
			return err
		}
		view := play.From(play.Solo, match, [2]play.Seat{}).View(past.Side)
		view.Match, view.Active = match.SeenBy(past.Side), false
		// Nobody can go on with it where it was played, so it is open to the coach even if unfinished.
		table := tableOf(view, paths.PastGame(past.ID), session.NoFocus, session.From(ctx).Settings())
		table.Viewer = past.Side
		return handle(c, hindsight{Table: table, coached: true, branches: true, settled: true})
	}
}
