package web

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/session/class"
	"asobiban/views"
)

// teach carries out a button of the projector's page or the desk. It reports
// false for any other. The class itself refuses whoever is not its teacher.
func (s *server) teach(c echo.Context, v *classVisit) (bool, error) {
	action, detail, _ := strings.Cut(c.FormValue("do"), "_")
	var change func(*class.Class) error
	switch ticket, _ := strconv.Atoi(detail); action {
	case "pair":
		return true, changeRound(c, v, s.classes.Pair)
	case "stop":
		return true, changeRound(c, v, s.classes.Stop)
	case "lock":
		change = func(now *class.Class) error { return now.CloseDoor(v.who, detail == "on") }
	case "standings":
		change = func(now *class.Class) error { return now.RevealStandings(v.who, detail == "on") }
	case "approve":
		change = func(now *class.Class) error { return now.Approve(v.who, ticket) }
	case "reject":
		change = func(now *class.Class) error { return now.Reject(v.who, ticket) }
	default:
		return false, nil
	}
	return true, s.changeClass(c, v, change)
}

// changeRound passes on how many rounds the teacher's page knew of.
func changeRound(c echo.Context, v *classVisit, change func(ctx context.Context, code, who string, rounds int) (*class.Class, error)) error {
	if !v.IsTeacher(v.who) {
		return class.ErrNotTeacher
	}
	rounds, err := strconv.Atoi(c.FormValue("rev"))
	if err != nil {
		return badField("rev")
	}
	if err := v.identify(); err != nil {
		return err
	}
	return v.keep(change(c.Request().Context(), v.Code, v.who, rounds))
}

func (s *server) showProjector(c echo.Context, v *classVisit) (err error) {
	classroom, watch, path := s.classroom(v), c.QueryParam(views.WatchField), v.path
	if classroom.Boards, err = s.classes.Boards(c.Request().Context(), v.Class); err != nil {
		return err
	}
	if watch != "" {
		path += "?" + url.Values{views.WatchField: {watch}}.Encode()
	}
	classroom.Invitation = s.invitation(c.Request(), v.path, v.Code)
	return show(c, path, func(ctx context.Context) *views.Screen { return views.Projector(ctx, classroom, watch) })
}
