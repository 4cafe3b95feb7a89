package web

import (
	"cmp"
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/session/class"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) resultRoutes(e *echo.Echo) {
	page(e, "/c/:code/standings.csv", s.asTeacher(s.spreadsheet("", views.StandingsCSV)))
	page(e, "/c/:code/tournament.csv", s.asTeacher(s.spreadsheet("-tournament", views.TournamentCSV)))
	page(e, "/c/:code/tournament", s.asTeacher(func(c echo.Context, v *classVisit) error {
		return render(c, http.StatusOK, views.TournamentPage(s.classroom(v), nil))
	}))
	e.POST("/c/:code/tournament", s.asTeacher(s.changeTournament))
	page(e, "/c/:code/certificates", s.asTeacher(func(c echo.Context, v *classVisit) error {
		classroom, err := s.withHistory(c, v)
		if err != nil {
			return err
		}
		return render(c, http.StatusOK, views.CertificatesPage(classroom))
	}))
}

// withHistory is the classroom for the pages that look back over the year.
func (s *server) withHistory(c echo.Context, v *classVisit) (views.Classroom, error) {
	classroom, err := s.withBoards(c, v)
	if err == nil {
		classroom.Class, err = s.classes.WithHistory(c.Request().Context(), v.Class)
	}
	return classroom, err
}

// spreadsheet takes the end of the file's name.
func (s *server) spreadsheet(suffix string, write func(context.Context, views.Classroom) []byte) func(echo.Context, *classVisit) error {
	return func(c echo.Context, v *classVisit) error {
		classroom, err := s.withHistory(c, v)
		if err != nil {
			return err
		}
		c.Response().Header().Set("Content-Disposition", `attachment; filename="asobiban-`+v.Code+suffix+`.csv"`)
		return c.Blob(http.StatusOK, "text/csv; charset=utf-8", write(viewContext(c.Request()), classroom))
	}
}

func (s *server) changeTournament(c echo.Context, v *classVisit) error {
	rounds, roundsErr := numberField(c.Request(), "rounds")
	minutes, minutesErr := numberField(c.Request(), "minutes")
	if err := cmp.Or(roundsErr, minutesErr); err != nil {
		return err
	}
	err := s.changeClass(c, v, func(now *class.Class) error {
		if c.FormValue("do") == "close" {
			return now.CloseTournament(v.who)
		}
		return now.OpenTournament(v.who, rounds, minutes)
	})
	next := v.path
	if c.FormValue("do") == "close" {
		next = paths.Desk(v.path)
	}
	return formAnswer(c, err, views.TournamentPage(s.classroom(v), err), next)
}
