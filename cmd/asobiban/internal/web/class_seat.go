package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/session"
	"asobiban/session/card"
	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views/paths"
)

// classesTried is how many of a browser's classes are loaded to find its seat. Taking one puts that class first.
const classesTried = 3

// seatRoutes serve a pupil who is on another page than the class's.
func (s *server) seatRoutes(e *echo.Echo) {
	e.GET("/c/:code/call", s.withClass(callBack))
	e.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			// Of a class's own addresses, only "play from here" touches the browser's games.
			if route := c.Path(); !strings.HasPrefix(route, paths.Class("")) || route == paths.Branch(paths.Class(":code")) {
				ctx := c.Request().Context()
				lent, err := s.lentCard(ctx)
				if err != nil {
					return err
				}
				session.From(ctx).LendTo(lent)
			}
			return next(c)
		}
	})
}

// seatingClass gives the class in which this browser has a pupil's seat now, or nil.
func (s *server) seatingClass(ctx context.Context) (*class.Class, error) {
	browser, tried := session.From(ctx), 0
	for _, code := range browser.Places() {
		if _, isClass := room.ParseCode(code); !isClass || tried == classesTried {
			continue
		}
		tried++
		c, err := s.classes.Read(ctx, code)
		if errors.Is(err, class.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		if _, seated := c.Pupil(browser.ID()); seated {
			return c, nil
		}
	}
	return nil, nil
}

// lentCard gives the card of the pupil who sits at this browser, or "". The
// session keeps nothing of it, so the loan ends with her seat.
func (s *server) lentCard(ctx context.Context) (card.ID, error) {
	c, err := s.seatingClass(ctx)
	if c == nil {
		return "", err
	}
	return card.Of(c.Player(session.From(ctx).ID())), nil
}

// callBack answers the poll of a pupil's other pages, and brings her back once
// the class is no longer as the field "seen" says.
func callBack(c echo.Context, v *classVisit) error {
	if v.Call(v.who) == c.QueryParam("seen") {
		return c.NoContent(http.StatusNoContent)
	}
	return redirect(c, v.path)
}
