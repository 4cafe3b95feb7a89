package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session/class"
	"asobiban/views"
)

var departures = map[class.Departure]error{
	class.Removed: game.Reason{Code: "class.removed"},
	class.Moved:   game.Reason{Code: "class.moved"},
}

// obstacle is what somebody outside the class should know before joining, or nil.
func (v *classVisit) obstacle() error {
	if why := departures[v.DepartureOf(v.who)]; why != nil || !v.DoorClosed {
		return why
	}
	return class.ErrDoorClosed
}

// identifyGreeted leaves a browser that keeps no cookies nameless, so that the
// class refuses it and gains no pupil who can never play.
func (v *classVisit) identifyGreeted() error {
	if !v.browser.Greeted() {
		return nil
	}
	return v.identify()
}

func (s *server) showJoin(c echo.Context, v *classVisit, status int, roll string, notice error) error {
	_, joined := v.Pupil(v.who)
	v.browser.Greet()
	return render(c, status, views.JoinPage(s.classroom(v), joined, roll, notice))
}

func (s *server) joinClass(c echo.Context, v *classVisit) error {
	if err := v.identifyGreeted(); err != nil {
		return err
	}
	roll := c.FormValue("roll")
	err := v.keep(s.classes.Join(c.Request().Context(), v.Code, v.who, roll))
	if _, refused := errors.AsType[game.Reason](err); refused && !errors.Is(err, class.ErrNotFound) {
		return s.showJoin(c, v, http.StatusUnprocessableEntity, roll, err)
	} else if err != nil {
		return err
	}
	s.classes.Seen(v.Class, v.who)
	return redirect(c, v.path)
}

// claimSeat asks the teacher for the seat in the field "pupil", or without one asks no longer.
func (s *server) claimSeat(c echo.Context, v *classVisit) error {
	if err := v.identifyGreeted(); err != nil {
		return err
	}
	change := func(now *class.Class) error {
		now.WithdrawClaim(v.who)
		return nil
	}
	if c.FormValue("pupil") != "" {
		name, err := pupilField(c)
		if err != nil {
			return err
		}
		change = func(now *class.Class) error { return now.Claim(v.who, name) }
	}
	if err := s.changeClass(c, v, change); err != nil {
		return err
	}
	return redirect(c, v.path)
}
