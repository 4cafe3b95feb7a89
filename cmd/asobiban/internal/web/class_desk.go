package web

import (
	"context"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) deskRoutes(e *echo.Echo) {
	page(e, "/c/:code/desk", s.asTeacher(s.showDesk))
	e.POST("/c/:code/desk", s.asTeacher(s.clickDesk))
	page(e, "/c/:code/next", s.asTeacher(s.showPlan))
	e.POST("/c/:code/next", s.asTeacher(s.changePlan))
	page(e, "/c/:code/delete", s.asTeacher(s.askToDelete))
	e.POST("/c/:code/delete", s.asTeacher(s.deleteClass))
	page(e, "/c/:code/key", s.asTeacher(s.showKey))
	e.GET("/c/:code/teacher", s.withClass(s.restoreTeacher))
}

func (s *server) asTeacher(handle func(echo.Context, *classVisit) error) echo.HandlerFunc {
	return s.withClass(func(c echo.Context, v *classVisit) error {
		if !v.IsTeacher(v.who) {
			return class.ErrNotTeacher
		}
		forAdult(c)
		return handle(c, v)
	})
}

func (s *server) showDesk(c echo.Context, v *classVisit) error {
	classroom, err := s.withBoards(c, v)
	if err != nil {
		return err
	}
	return show(c, paths.Desk(v.path), func(ctx context.Context) *views.Screen { return views.Desk(ctx, classroom) })
}

func (s *server) clickDesk(c echo.Context, v *classVisit) error {
	if obeyed, err := s.obey(c, v); err != nil {
		return err
	} else if !obeyed {
		return badField("do")
	}
	return s.showDesk(c, v)
}

func (s *server) askToDelete(c echo.Context, v *classVisit) error {
	return render(c, http.StatusOK, views.DeletePage(viewContext(c.Request()), s.classroom(v)))
}

func (s *server) deleteClass(c echo.Context, v *classVisit) error {
	if err := s.classes.Delete(c.Request().Context(), v.Code, v.who); err != nil {
		return err
	}
	s.dropCards(c.Request().Context(), v, v.Pupils)
	return redirect(c, paths.Together)
}

func (s *server) showKey(c echo.Context, v *classVisit) error {
	link := s.invitation(c.Request(), v.path, v.Code).Link + "/teacher?" + url.Values{"key": {v.Key(v.who)}}.Encode()
	return render(c, http.StatusOK, views.KeyPage(s.classroom(v), link))
}

// restoreTeacher follows the private link, and leaves no key in the address bar.
// A browser without a session is sent round once more to show that it keeps
// cookies: a mail scanner would otherwise use up the teacher's devices.
func (s *server) restoreTeacher(c echo.Context, v *classVisit) error {
	key, anonymous := c.QueryParam("key"), v.who == ""
	if anonymous && c.QueryParam("again") != "" {
		return room.ErrAnonymous
	}
	if err := v.identify(); err != nil {
		return err
	}
	if anonymous {
		return redirect(c, v.path+"/teacher?"+url.Values{"key": {key}, "again": {"yes"}}.Encode())
	}
	if err := s.changeClass(c, v, func(now *class.Class) error { return now.Restore(v.who, key) }); err != nil {
		return err
	}
	return redirect(c, v.path)
}
