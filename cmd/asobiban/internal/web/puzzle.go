package web

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/puzzle"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) puzzleRoutes(e *echo.Echo) {
	page(e, "/puzzles/:game", withPuzzles(s.nextPuzzle))
	page(e, "/puzzles/:game/today", withPuzzles(dailyPuzzle))
	page(e, "/puzzles/:game/themes", withPuzzles(s.puzzleThemes))
	page(e, "/puzzles/:game/sheet", withPuzzles(worksheet))
	page(e, "/puzzles/:game/:id", withPuzzles(s.showPuzzle))
	e.POST("/puzzles/:game/:id", withPuzzles(s.showPuzzle))
}

// withPuzzles reads the game, and the theme that the reader keeps to, which may be empty.
func withPuzzles(handle func(c echo.Context, g *game.Game, theme string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		g, theme := games.Named(c.Param("game")), c.QueryParam("theme")
		if g == nil || theme != "" && !slices.Contains(puzzle.Themes(g), theme) {
			return errNotFound
		}
		return handle(c, g, theme)
	}
}

// nextPuzzle redirects, so that a reload or a bookmark keeps the puzzle.
func (s *server) nextPuzzle(c echo.Context, g *game.Game, theme string) error {
	p, err := s.suitedPuzzle(c.Request().Context(), g, theme)
	if err != nil {
		return err
	}
	return redirect(c, paths.OfTheme(paths.Puzzle(g.Name, p.ID), theme))
}

func dailyPuzzle(c echo.Context, g *game.Game, _ string) error {
	p, ok := puzzle.Daily(g, time.Now())
	if !ok {
		return errNotFound
	}
	return redirect(c, paths.Puzzle(g.Name, p.ID))
}

func (s *server) puzzleThemes(c echo.Context, g *game.Game, _ string) error {
	mine, err := s.loadCard(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.PuzzleThemes(g, *mine.Progress(g)))
}

func (s *server) showPuzzle(c echo.Context, g *game.Game, theme string) error {
	p, collected := puzzle.ByID(g, c.Param("id"))
	if !collected {
		mine, err := s.loadCard(c.Request().Context())
		if err != nil {
			return err
		}
		own := mine.Progress(g).OwnPuzzles(g)
		at := slices.IndexFunc(own, func(p puzzle.Puzzle) bool { return p.ID == c.Param("id") })
		if at < 0 {
			return errNotFound
		}
		p = own[at]
	}
	daily, _ := puzzle.Daily(g, time.Now())
	b := s.puzzleOnCard(c.Request().Context(), p)
	b.Own, b.Daily = !collected, p.ID == daily.ID
	b.Table.Path = paths.OfTheme(paths.Puzzle(g.Name, p.ID), theme)
	b.Next, b.Choose = paths.OfTheme(paths.Puzzles(g.Name), theme), paths.PuzzleThemes(g.Name)
	return b.serve(c)
}

func worksheet(c echo.Context, g *game.Game, theme string) error {
	const mostSets = 1 << 20
	r := c.Request()
	grade, gradeErr := boundedField(r, "grade", 0, puzzle.Grades)
	pages, pagesErr := boundedField(r, "pages", 1, views.MostPages)
	set, setErr := boundedField(r, "set", 0, mostSets)
	if err := cmp.Or(gradeErr, pagesErr, setErr); err != nil {
		return err
	}
	return render(c, http.StatusOK, views.WorksheetPage(views.Worksheet{Game: g, Theme: theme, Grade: grade, Pages: pages, Set: set}))
}

// boundedField reads a number within bounds. A missing one is the least.
func boundedField(r *http.Request, name string, least, most int) (int, error) {
	n, err := strconv.Atoi(cmp.Or(r.FormValue(name), strconv.Itoa(least)))
	if err != nil || n < least || n > most {
		return 0, badField(name)
	}
	return n, nil
}
