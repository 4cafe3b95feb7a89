package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) pupilRoutes(e *echo.Echo) {
	e.POST("/c/:code/take", s.withClass(s.takeAnimal))
	page(e, "/c/:code/roll", s.withClass(s.showRoll))
	e.POST("/c/:code/roll", s.withClass(s.changeRoll))
	page(e, "/c/:code/seat", s.withClass(func(c echo.Context, v *classVisit) error {
		v.browser.Greet()
		return render(c, http.StatusOK, views.SeatPage(s.classroom(v)))
	}))
	e.POST("/c/:code/seat", s.withClass(s.claimSeat))
	e.GET("/c/:code/here", s.withClass(s.hereInClass))
	e.GET("/c/:code/preview", s.atBoard(func(c echo.Context, at *roomVisit) error { return preview(c, at.table()) }))
	s.lookBackRoutes(e, "/c/:code", s.afterClassGame)
	page(e, "/c/:code/download", s.atBoard(func(c echo.Context, at *roomVisit) error { return download(c, at.table()) }))
}

// seatOf gives the browser's place at its board, or nil if it has none.
func (s *server) seatOf(c echo.Context, v *classVisit) (*roomVisit, error) {
	board, err := s.classes.BoardOf(c.Request().Context(), v.Class, v.who)
	if board == nil || err != nil {
		return nil, err
	}
	return &roomVisit{room: board, browser: v.browser, who: v.Player(v.who), path: v.path}, nil
}

// hereInClass answers the frame of a page without scripts that does not reload itself.
func (s *server) hereInClass(c echo.Context, v *classVisit) error {
	at, err := s.seatOf(c, v)
	switch {
	case err != nil:
		return err
	case at == nil || v.Activity.Kind != class.NoActivity:
		return stillHere(c)
	}
	return hereAt(c, at)
}

func (s *server) atBoard(handle func(echo.Context, *roomVisit) error) echo.HandlerFunc {
	return s.withClass(func(c echo.Context, v *classVisit) error {
		at, err := s.seatOf(c, v)
		switch {
		case err != nil:
			return err
		case at == nil, v.Activity.Kind != class.NoActivity:
			return redirect(c, v.path)
		}
		return handle(c, at)
	})
}

// afterClassGame goes on listening, so that the next round calls the pupil back.
func (s *server) afterClassGame(handle hindsightHandler) echo.HandlerFunc {
	return s.atBoard(func(c echo.Context, at *roomVisit) error {
		if !at.room.Match.Outcome().Over() {
			return redirect(c, at.path)
		}
		t := at.table()
		t.Stream = paths.Events(at.path)
		return handle(c, hindsightOf(t))
	})
}

// showPupil gives whichever page is due. A live page of another kind then loads itself again.
func (s *server) showPupil(c echo.Context, v *classVisit) error {
	if asked, waiting := v.ClaimOf(v.who); waiting {
		return show(c, v.path, func(ctx context.Context) *views.Screen { return views.Ticket(ctx, s.classroom(v), asked) })
	}
	pupil, joined := v.Pupil(v.who)
	switch {
	case !joined:
		return s.showDoor(c, v)
	case v.Activity.Kind == class.Question:
		return s.showQuestion(c, v, pupil)
	case v.Activity.Kind == class.RuleSteps:
		return show(c, v.path, func(ctx context.Context) *views.Screen { return views.ClassRuleStep(ctx, s.classroom(v)) })
	}
	if err := v.keep(s.classes.Return(c.Request().Context(), v.Class, v.who)); err != nil {
		s.Log.Warn("could not give a returning pupil a game", "error", err) // She waits, and her next page tries again.
	}
	at, err := s.seatOf(c, v)
	switch {
	case err != nil:
		return err
	case at == nil:
		return show(c, v.path, func(ctx context.Context) *views.Screen { return views.WaitingRoom(ctx, s.classroom(v), pupil) })
	case !wantsPatch(c.Request()):
		// The computer may have the turn without any click, when it takes over a seat.
		if err := s.replyInRoom(c, at); err != nil {
			return err
		}
	}
	return s.showBoard(c, v, at)
}

func (s *server) showBoard(c echo.Context, v *classVisit, at *roomVisit) error {
	return show(c, v.path, func(ctx context.Context) *views.Screen {
		return views.ClassBoard(ctx, s.classroom(v), v.who, at.view(c.Request(), s.connectedAt(v.Class, at.room)))
	})
}

// connectedAt counts a removed pupil as there, since nobody waits for them.
func (s *server) connectedAt(c *class.Class, board *room.Room) (connected [2]bool) {
	for side, seat := range board.Seats {
		_, member := c.Named(seat.Name)
		connected[side] = seat.Computer > 0 || !member || s.classes.Connected(c, seat.Name)
	}
	return connected
}

func (s *server) clickPupil(c echo.Context, v *classVisit) error {
	if pupil, seated := v.Pupil(v.who); seated && v.Activity.Kind != class.NoActivity {
		if v.Activity.Kind == class.Question {
			if err := s.answerQuestion(c, v, pupil); err != nil {
				return err
			}
		}
		return s.showPupil(c, v)
	}
	at, err := s.seatOf(c, v)
	if at != nil {
		err = s.clickBoard(c, at)
	}
	switch {
	case at == nil && err == nil, errors.Is(err, room.ErrNotFound):
		return redirect(c, v.path) // The page is out of date, and the new one says why.
	case err != nil:
		return err
	}
	return s.showBoard(c, v, at)
}
