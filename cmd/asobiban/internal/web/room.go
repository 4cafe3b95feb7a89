package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/room"
	"asobiban/session/store"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) roomRoutes(e *echo.Echo) {
	page(e, "/together", s.together)
	e.POST("/rooms", s.makeRoom)
	page(e, "/r/:code", s.inRoom(s.showRoom))
	e.POST("/r/:code", orCoach(s.inRoom(s.clickRoom)))
	e.GET("/r/:code/events", s.inRoom(s.streamRoom))
	e.GET("/r/:code/here", s.inRoom(hereAt))
	e.GET("/r/:code/preview", s.inRoom(func(c echo.Context, at *roomVisit) error { return preview(c, at.table()) }))
	s.lookBackRoutes(e, "/r/:code", func(handle hindsightHandler) echo.HandlerFunc {
		return s.inRoom(func(c echo.Context, at *roomVisit) error { return handle(c, hindsightOf(at.table())) })
	})
	page(e, "/r/:code/download", s.inRoom(func(c echo.Context, at *roomVisit) error { return download(c, at.table()) }))
}

// inRoom finds the room by its code, however that was typed.
func (s *server) inRoom(handle func(echo.Context, *roomVisit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, typed := c.Request().Context(), typedCode(c)
		code, isClass := room.ParseCode(typed)
		if isClass {
			return redirect(c, paths.Class(code))
		}
		r, err := s.rooms.Load(ctx, code)
		if errors.Is(err, room.ErrNotFound) || err == nil && r.Class != "" {
			return unknownCode(c, typed, room.ErrNotFound) // A class's boards open only through the class.
		} else if err != nil {
			return err
		}
		browser := session.From(ctx)
		s.rooms.Seen(r, browser.ID())
		return handle(c, &roomVisit{room: r, browser: browser, who: browser.ID(), path: paths.Room(code)})
	}
}

func (s *server) showRoom(c echo.Context, at *roomVisit) error {
	r := c.Request()
	if at.room.CanJoin(at.who) {
		at.browser.Greet()
	}
	return show(c, at.path, func(ctx context.Context) *views.Screen {
		connected := [...]bool{s.rooms.Connected(at.room, game.First), s.rooms.Connected(at.room, game.Second)}
		return views.Room(ctx, at.view(r, connected), s.invitation(r, at.path, at.room.Code))
	})
}

func (s *server) clickRoom(c echo.Context, at *roomVisit) (err error) {
	if c.FormValue("do") == "join" {
		if at.who, err = at.browser.Identify(); err != nil {
			return err
		}
		// Or the others would hear of a lost connection before the first one is made.
		s.rooms.Attend(at.room.Code, at.who)()
	}
	if c.FormValue("do") == "join" || at.side() != game.Nobody {
		if err := remember(at.browser, at.room.Code); err != nil {
			return err
		}
	}
	if err := s.clickBoard(c, at); errors.Is(err, room.ErrNotFound) {
		return refusal{http.StatusNotFound, err}
	} else if err != nil {
		return err
	}
	return s.showRoom(c, at)
}

func (s *server) streamRoom(c echo.Context, at *roomVisit) error {
	code := at.room.Code
	if at.side() != game.Nobody {
		defer s.rooms.Attend(code, at.who)()
	}
	at.room = nil // A stream outlasts the match that it began with.
	at.browser.Release()
	return s.stream(c, s.db.Watch(store.Rooms, code), nil)
}
