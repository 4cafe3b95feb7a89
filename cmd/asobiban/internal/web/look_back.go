package web

import (
	"cmp"
	"context"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/review"
	"asobiban/views"
	"asobiban/views/paths"
)

// hindsight is a game to look back on, as one browser may know it.
type hindsight struct {
	views.Table
	// coached is set where the coach would help nobody against another person,
	// and branches where a copy of the game, with its advice button, would not.
	coached, branches bool
	// settled is set once the moves stay as they are, so that marking them is worth the work.
	settled bool
}

type hindsightHandler func(echo.Context, hindsight) error

// hindsightOf is for a game between people, which is closed to both until it has ended.
func hindsightOf(t views.Table) hindsight {
	t.Viewer = t.You // Whoever is setting traps at one screen may not be the one who looks.
	ended := t.Match.Outcome().Over() || t.Match.Recorded().Over()
	return hindsight{t, ended, ended, ended}
}

func (p *solo) hindsight() hindsight {
	h := hindsightOf(p.table())
	h.settled = h.settled || p.Imported && p.Revision == p.Began
	h.coached, h.branches = h.settled || !p.OneScreen(), true
	return h
}

// lookBackRoutes serves the review, the coach and "play from here" below a game's route.
func (s *server) lookBackRoutes(e *echo.Echo, route string, with func(hindsightHandler) echo.HandlerFunc) {
	page(e, paths.Review(route), with(s.showReview))
	page(e, paths.Coach(route), with(s.showCoach))
	e.GET(paths.Coach(route)+"/preview", with(s.previewTry))
	e.POST(paths.Branch(route), with(s.branch))
}

// orCoach serves the result's button, which is in the board's form but changes nothing of the game.
func orCoach(click echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.FormValue("do") == "coach" {
			return redirect(c, paths.Coach(c.Request().URL.EscapedPath()))
		}
		return click(c)
	}
}

// course leaves out the traps that the reader may not see.
func (h hindsight) course() (views.Course, error) {
	m, err := game.Load(h.Match.Game(), h.Match.PublicRecord(h.Viewer))
	played := h.Match.Plies() > 0
	return views.Course{Path: h.Path, Match: m, Coached: h.coached && played, Branches: h.branches && played, EitherSide: h.You == game.Nobody}, err
}

// tableAt shows another match in the game's place, at another address, and with the board the same way up.
func (h hindsight) tableAt(path string, m *game.Match) views.Table {
	t := h.Table
	if t.Settings.Flipped == t.Path {
		t.Settings.Flipped = path
	}
	t.Path, t.Match, t.Active, t.Focus = path, m, false, session.NoFocus
	return t
}

// cutShort gives a match as it stood after the number of plies in a field, or whole if that is empty.
func cutShort(m *game.Match, field string) (*game.Match, error) {
	ply, err := strconv.Atoi(cmp.Or(field, strconv.Itoa(m.Plies())))
	if err != nil || ply < 0 {
		return nil, badField("ply")
	}
	if ply >= m.Plies() {
		return m, nil
	}
	record := m.Record()
	record.Moves, record.Verdict, record.Recorded = record.Moves[:ply], game.Outcome{}, game.Outcome{}
	return game.Load(m.Game(), record)
}

// showReview's revision is its own ply, so a click on a square goes nowhere.
func (s *server) showReview(c echo.Context, h hindsight) error {
	course, err := h.course()
	if err != nil {
		return err
	}
	past, err := cutShort(course.Match, cmp.Or(c.QueryParam("ply"), c.QueryParam("rev")))
	if err != nil {
		return err
	}
	var found review.Progress
	if course.Marked = course.Coached && h.settled; course.Marked {
		asked := review.Request{Match: course.Match, Side: game.Nobody}
		if c.QueryParam("rev") == "" { // The page opens, where a step would not wait.
			asked.Patience = patchPatience
		}
		found, err = s.reviews.Of(c.Request().Context(), asked)
		course.Marked = err == nil // The moves are worth showing without their marks.
	}
	t := h.tableAt(paths.Review(h.Path), past)
	return show(c, t.Path, func(ctx context.Context) *views.Screen { return views.Steps(ctx, course, t, found.Notes) })
}
