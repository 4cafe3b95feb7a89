package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views"
)

func (s *server) deskRoutes(e *echo.Echo) {
	page(e, "/c/:code/desk", s.asTeacher(s.showDesk))
	e.POST("/c/:code/desk", s.asTeacher(s.clickDesk))
	page(e, "/c/:code/next", s.asTeacher(s.showPlan))
	e.POST("/c/:code/next", s.asTeacher(s.changePlan))
	page(e, "/c/:code/remove", s.asTeacher(s.askToRemove))
	e.POST("/c/:code/remove", s.asTeacher(s.removePupil))
	page(e, "/c/:code/delete", s.asTeacher(s.askToDelete))
	e.POST("/c/:code/delete", s.asTeacher(s.deleteClass))
	page(e, "/c/:code/standings.csv", s.asTeacher(s.downloadStandings))
	page(e, "/c/:code/key", s.asTeacher(s.showKey))
	e.GET("/c/:code/teacher", s.withClass(s.restoreTeacher))
}

func (s *server) asTeacher(handle func(echo.Context, *classVisit) error) echo.HandlerFunc {
	return s.withClass(func(c echo.Context, v *classVisit) error {
		if !v.IsTeacher(v.who) {
			return class.ErrNotTeacher
		}
		return handle(c, v)
	})
}

func (s *server) showDesk(c echo.Context, v *classVisit) error {
	return show(c, v.path+"/desk", func(ctx context.Context) *views.Screen { return views.Desk(ctx, s.classroom(v)) })
}

func (s *server) clickDesk(c echo.Context, v *classVisit) error {
	if taught, err := s.teach(c, v); err != nil {
		return err
	} else if !taught {
		return badField("do")
	}
	return s.showDesk(c, v)
}

// pupilField reads the name in the field "pupil".
func pupilField(c echo.Context) (room.Name, error) {
	name, err := strconv.ParseUint(c.FormValue("pupil"), 10, 16)
	if err != nil {
		return 0, badField("pupil")
	}
	return room.Name(name), nil
}

func (s *server) askToRemove(c echo.Context, v *classVisit) error {
	name, err := pupilField(c)
	if err != nil {
		return err
	}
	if _, member := v.Named(name); !member {
		return game.Reason{Code: "refused.no_pupil"}
	}
	return render(c, http.StatusOK, views.RemovePage(viewContext(c.Request()), s.classroom(v), name))
}

func (s *server) removePupil(c echo.Context, v *classVisit) error {
	name, err := pupilField(c)
	if err == nil {
		err = s.changeClass(c, v, func(now *class.Class) error { return now.Remove(v.who, name) })
	}
	if err != nil {
		return err
	}
	return redirect(c, v.path+"/desk")
}

func (s *server) askToDelete(c echo.Context, v *classVisit) error {
	return render(c, http.StatusOK, views.DeletePage(viewContext(c.Request()), s.classroom(v)))
}

func (s *server) deleteClass(c echo.Context, v *classVisit) error {
	if err := s.classes.Delete(c.Request().Context(), v.Code, v.who); err != nil {
		return err
	}
	return redirect(c, "/together")
}

func (s *server) downloadStandings(c echo.Context, v *classVisit) (err error) {
	classroom := s.classroom(v)
	if classroom.Boards, err = s.classes.Boards(c.Request().Context(), v.Class); err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="asobiban-`+v.Code+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", views.StandingsCSV(viewContext(c.Request()), classroom))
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
