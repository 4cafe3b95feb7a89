package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/card"
	"asobiban/views"
	"asobiban/views/paths"
)

var errLent = refusal{http.StatusForbidden, game.Reason{Code: "card.lent"}}

func (s *server) cardRoutes(e *echo.Echo) {
	page(e, paths.Me, s.showCard)
	page(e, paths.MyCode, s.withOwnCard(s.showCode))
	e.POST(paths.MyCode, s.withOwnCard(s.makeCode))
	page(e, paths.OpenCard, s.withOwnCard(s.offerCard))
	e.POST(paths.OpenCard, s.withOwnCard(s.openCard))
	e.POST(paths.Afresh, s.withOwnCard(startAfresh))
	e.POST(paths.DeleteMe, s.withOwnCard(s.deleteCard))
	s.pastRoutes(e)
}

func (s *server) showCard(c echo.Context) error {
	ctx := c.Request().Context()
	h, err := s.cardHolder(ctx)
	mine := views.MyCard{Lent: h.lent}
	if err == nil {
		mine.Card, err = s.cards.Load(ctx, h.id)
	}
	if err == nil {
		mine.Past, err = s.cards.PastGames(ctx, h.id)
	}
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.CardPage(mine))
}

// withOwnCard refuses a pupil's card: tapping her animal is no proof of being her.
func (s *server) withOwnCard(handle func(echo.Context, card.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		h, err := s.cardHolder(c.Request().Context())
		if err != nil {
			return err
		} else if h.lent {
			return errLent
		}
		return handle(c, h.id)
	}
}

func (s *server) showCode(c echo.Context, id card.ID) error {
	mine, err := s.cards.Load(c.Request().Context(), id)
	if err != nil {
		return err
	} else if mine.CarryCode == "" {
		return redirect(c, paths.Me)
	}
	return render(c, http.StatusOK, views.CardCodePage(s.cardTicket(c.Request(), mine.CarryCode)))
}

// cardTicket gives the link by which another device opens the card with a code.
func (s *server) cardTicket(r *http.Request, code string) views.Invitation {
	ticket := s.invitation(r, paths.OpenCard, code)
	ticket.Link = paths.With(ticket.Link, "code", code)
	return ticket
}

func (s *server) makeCode(c echo.Context, _ card.ID) error {
	ctx, give := c.Request().Context(), s.cards.Code
	if c.FormValue("new") != "" {
		give = s.cards.NewCode
	}
	id, err := s.claimCard(ctx)
	if err == nil {
		_, err = give(ctx, id)
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.MyCode)
}

// offerCard asks first, since a link must not change whose card a browser holds.
func (s *server) offerCard(c echo.Context, own card.ID) error {
	ctx, arrival := c.Request().Context(), views.CardArrival{Typed: c.FormValue("code")}
	if arrival.Typed == "" {
		return render(c, http.StatusOK, views.OpenCardPage(arrival))
	}
	found, err := s.cards.Find(ctx, arrival.Typed)
	if errors.Is(err, card.ErrNoCode) {
		arrival.Refusal = err
		return render(c, http.StatusNotFound, views.OpenCardPage(arrival))
	}
	if err == nil {
		arrival.Found, err = s.cards.Load(ctx, found)
	}
	var here *card.Card
	if err == nil {
		here, err = s.cards.Load(ctx, own)
	}
	if err != nil {
		return err
	}
	arrival.Other = found != own && here.Version > 0
	return render(c, http.StatusOK, views.OpenCardPage(arrival))
}

func (s *server) openCard(c echo.Context, own card.ID) error {
	ctx := c.Request().Context()
	found, err := s.cards.Find(ctx, c.FormValue("code"))
	if errors.Is(err, card.ErrNoCode) {
		return s.offerCard(c, own)
	}
	if err == nil && c.FormValue("merge") != "" {
		err = s.cards.Merge(ctx, own, found)
	} else if err == nil {
		_, err = s.cards.Update(ctx, found, func(*card.Card) error { return nil }) // Opening it is a use.
	}
	if err != nil {
		return err
	}
	browser := session.From(ctx)
	browser.SetCard(found)
	if err := browser.Save(); err != nil {
		return err
	}
	return redirect(c, paths.Me)
}

func startAfresh(c echo.Context, _ card.ID) error {
	browser := session.From(c.Request().Context())
	browser.StartAfresh()
	if err := browser.Save(); err != nil {
		return err
	}
	return redirect(c, paths.Me)
}

func (s *server) deleteCard(c echo.Context, id card.ID) error {
	if err := s.cards.Delete(c.Request().Context(), id); err != nil {
		return err
	}
	return startAfresh(c, id)
}
