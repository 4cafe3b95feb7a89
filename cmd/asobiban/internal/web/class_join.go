package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session/class"
	"asobiban/views"
)

var departures = map[class.Departure]error{
	class.Removed: game.Reason{Code: "class.removed"},
	class.Moved:   game.Reason{Code: "class.moved"},
	class.Refused: game.Reason{Code: "class.claim_refused"},
	class.Freed:   game.Reason{Code: "class.freed"},
}

// obstacle is what somebody outside the class should know before joining, or nil.
func (v *classVisit) obstacle() error {
	if why := departures[v.DepartureOf(v.who)]; why != nil || !v.DoorClosed || v.hasFreeSeat() {
		return why
	}
	return class.ErrDoorClosed
}

func (v *classVisit) hasFreeSeat() bool {
	return slices.ContainsFunc(v.Pupils, func(p class.Pupil) bool { return !p.Seated() })
}

// identifyGreeted leaves a browser that keeps no cookies nameless, so that the
// class refuses it and gains no pupil who can never play.
func (v *classVisit) identifyGreeted() error {
	if !v.browser.Greeted() {
		return nil
	}
	return v.identify()
}

// showDoor is for somebody who has no seat.
func (s *server) showDoor(c echo.Context, v *classVisit) error {
	switch {
	case !v.Meeting():
		return show(c, v.path, func(ctx context.Context) *views.Screen { return views.ClosedDoor(ctx, s.classroom(v)) })
	case wantsPatch(c.Request()):
		return redirect(c, v.path)
	}
	v.browser.Greet()
	return render(c, http.StatusOK, views.JoinPage(s.classroom(v), false, "", v.obstacle()))
}

// enter answers a form of the door or the roll number's page. roll is what was typed.
func (s *server) enter(c echo.Context, v *classVisit, roll string, err error) error {
	_, joined := v.Pupil(v.who)
	v.browser.Greet()
	s.classes.Seen(v.Class, v.who)
	return formAnswer(c, err, views.JoinPage(s.classroom(v), joined, roll, err), v.path)
}

func (s *server) joinClass(c echo.Context, v *classVisit) error {
	if turn := c.FormValue("turn"); !v.Meeting() || turn != "" && turn != strconv.Itoa(v.MeetingTurn()) && v.hasFreeSeat() {
		return redirect(c, v.path) // The page is from an earlier meeting, and she may have an animal.
	}
	if err := v.identifyGreeted(); err != nil {
		return err
	}
	roll := c.FormValue("roll")
	return s.enter(c, v, roll, v.keep(s.classes.Join(c.Request().Context(), v.Code, v.who, roll)))
}

func (s *server) takeAnimal(c echo.Context, v *classVisit) error {
	name, err := pupilField(c)
	if err != nil {
		return err
	}
	// A second tap may have met another animal. Her own page says which she has.
	if _, seated := v.Pupil(v.who); seated || !v.Meeting() {
		return redirect(c, v.path)
	}
	if err := v.identifyGreeted(); err != nil {
		return err
	}
	err = v.keep(s.classes.Take(c.Request().Context(), v.Code, v.who, name))
	if _, seated := v.Pupil(v.who); seated {
		err = nil
	}
	return s.enter(c, v, "", err)
}

func (s *server) showRoll(c echo.Context, v *classVisit) error {
	pupil, seated := v.Pupil(v.who)
	if !seated {
		return redirect(c, v.path)
	}
	return render(c, http.StatusOK, views.JoinPage(s.classroom(v), true, pupil.Roll, nil))
}

func (s *server) changeRoll(c echo.Context, v *classVisit) error {
	pupil, seated := v.Pupil(v.who)
	if !seated {
		return redirect(c, v.path)
	}
	roll := c.FormValue("roll")
	return s.enter(c, v, roll, s.changeClass(c, v, func(now *class.Class) error { return now.SetRoll(v.who, pupil.Name, roll) }))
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
