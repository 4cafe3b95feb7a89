package web

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/room"
	"asobiban/views"
	"asobiban/views/paths"
)

const (
	// placesTried is how many rooms, and how many classes, a page loads to find a seat.
	placesTried = 3
	// listenFor is how long after a room's last change other pages go on asking for its news.
	listenFor = time.Hour
)

func (s *server) wayBackRoutes(e *echo.Echo) {
	e.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if r := c.Request(); !wantsPatch(r) {
				c.SetRequest(r.WithContext(views.WithWaysBack(r.Context(), func() []views.WayBack { return s.waysBack(r) })))
			}
			return next(c)
		}
	})
	e.GET("/r/:code/call", s.pollRoom)
	page(e, "/r/:code/record", s.inRoom(sharedRecord))
	page(e, "/c/:code/record", s.atBoard(sharedRecord))
}

// waysBack finds the latest class and the latest room in which the browser has
// a place. One that fails to load is left out, so that the page still opens.
func (s *server) waysBack(r *http.Request) (ways []views.WayBack) {
	ctx, browser := viewContext(r), session.From(r.Context())
	var rooms, classes []string
	for _, code := range browser.Places() {
		if _, isClass := room.ParseCode(code); isClass {
			classes = append(classes, code)
		} else {
			rooms = append(rooms, code)
		}
	}
	if under := paths.RoomOf(r.URL.Path); under != "" {
		code, _ := room.ParseCode(strings.TrimPrefix(under, paths.Room("")))
		rooms = []string{code}
	}
	if way, found := s.wayToClass(ctx, browser.ID(), classes[:min(len(classes), placesTried)]); found {
		ways = append(ways, way)
	}
	if way, found := s.wayToRoom(ctx, browser.ID(), rooms[:min(len(rooms), placesTried)]); found && !strings.HasPrefix(r.URL.Path, paths.Class("")) {
		ways = append(ways, way)
	}
	return slices.DeleteFunc(ways, func(way views.WayBack) bool { return isBoardOf(r.URL.Path, way) })
}

// isBoardOf reports whether an address is that of a room or class itself, which needs no way to one of its kind.
func isBoardOf(address string, way views.WayBack) bool {
	prefix := paths.Room("")
	if way.Class {
		prefix = paths.Class("")
	}
	code, under := strings.CutPrefix(address, prefix)
	return under && !strings.Contains(code, "/")
}

func (s *server) wayToClass(ctx context.Context, who string, codes []string) (views.WayBack, bool) {
	for _, code := range codes {
		if c, err := s.classes.Read(ctx, code); err == nil {
			if _, seated := c.Pupil(who); seated {
				s.classes.Seen(c, who)
				return views.WayBack{Path: paths.Class(code), Class: true, Poll: paths.CallBack(paths.Class(code), c.Call(who))}, true
			} else if c.IsTeacher(who) {
				return views.WayBack{Path: paths.Class(code), Class: true}, true
			}
		}
	}
	return views.WayBack{}, false
}

func (s *server) wayToRoom(ctx context.Context, who string, codes []string) (views.WayBack, bool) {
	for _, code := range codes {
		if r, err := s.rooms.Load(ctx, code); err == nil && r.SideOf(who) != game.Nobody {
			s.rooms.Seen(r, who)
			return views.WayToRoom(ctx, r, who, paths.Room(code), r.Idle() < listenFor), true
		}
	}
	return views.WayBack{}, false
}

// pollRoom says nothing while the news is what the page shows. With no seat left it ends the polling.
func (s *server) pollRoom(c echo.Context) error {
	r := c.Request()
	code, _ := room.ParseCode(typedCode(c))
	way, _ := s.wayToRoom(viewContext(r), session.From(r.Context()).ID(), []string{code})
	if way.Poll == r.URL.RequestURI() {
		return c.NoContent(http.StatusNoContent)
	}
	return render(c, http.StatusOK, views.WayBackNews(way))
}

// hereAt answers the frame by which a page without scripts stays present, and
// hears of a question or the end, while its player thinks.
func hereAt(c echo.Context, at *roomVisit) error {
	header := c.Response().Header()
	header.Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'self'")
	header.Set("Refresh", "4")
	return render(c, http.StatusOK, views.CallPage(viewContext(c.Request()), at.room, at.who, at.path, c.QueryParam("shown")))
}

func sharedRecord(c echo.Context, at *roomVisit) error {
	g := at.room.Game()
	return render(c, http.StatusOK, views.SharedRecordPage(g.Match.Game(), at.path, !g.Policy.Final || g.Match.Outcome().Over()))
}

// remember saves a room as the browser's latest place, if it is not that already.
func remember(browser session.Browser, code string) error {
	if browser.Remember(code) {
		return browser.Save()
	}
	return nil
}
