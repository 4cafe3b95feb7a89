package web

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/puzzle"
	"asobiban/session"
	"asobiban/session/class"
	"asobiban/views"
	"asobiban/views/paths"
)

// drawPuzzles picks some of the theme and grade that the form names, the easiest
// first. Where that grade has too few, the nearest grades make up the number.
func drawPuzzles(c echo.Context, g *game.Game, count int) ([]puzzle.Puzzle, error) {
	grade, err := numberField(c.Request(), "grade")
	if err != nil {
		return nil, err
	}
	all := puzzle.Matching(g, c.FormValue("theme"), 0)
	if len(all) == 0 {
		return nil, badField("theme")
	}
	rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	distance := func(p puzzle.Puzzle) int { return max(p.Grade-grade, grade-p.Grade) }
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return cmp.Compare(distance(a), distance(b)) })
	all = all[:min(count, len(all))]
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Grade, b.Grade) })
	return all, nil
}

func (s *server) askPuzzle(c echo.Context, v *classVisit, g *game.Game) error {
	drawn, err := drawPuzzles(c, g, 1)
	if err != nil {
		return err
	}
	p := drawn[0]
	return s.begin(c, v, class.Activity{Kind: class.Question, Game: g.Name, Rules: p.Rules, Position: p.Position, Answer: p.Solution, Puzzle: p.ID})
}

func (s *server) assignPuzzles(c echo.Context, v *classVisit, g *game.Game) error {
	count, err := numberField(c.Request(), "count")
	if err != nil || count < 1 {
		return badField("count")
	}
	drawn, err := drawPuzzles(c, g, count)
	if err != nil {
		return err
	}
	set := class.Assignment{Game: g.Name}
	for _, p := range drawn {
		set.Puzzles = append(set.Puzzles, p.ID)
	}
	return s.changeClass(c, v, func(now *class.Class) error { return now.Assign(v.who, set) })
}

func (s *server) showProgress(c echo.Context, v *classVisit) error {
	return show(c, paths.Progress(v.path), func(ctx context.Context) *views.Screen { return views.ClassProgress(ctx, s.classroom(v)) })
}

// assignedPuzzle gives the next that the teacher has set for the pupil at this browser, if there is one in that game.
func (s *server) assignedPuzzle(ctx context.Context, g *game.Game) (p puzzle.Puzzle, found bool, err error) {
	c, err := s.seatingClass(ctx)
	if c == nil || c.Assignment.Game != g.Name {
		return p, false, err
	}
	pupil, _ := c.Pupil(session.From(ctx).ID())
	if id, left := c.NextAssigned(pupil); left {
		p, found = puzzle.ByID(g, id)
	}
	return p, found, nil
}

// noteAssigned tells the teacher of a solved puzzle that she has set.
func (s *server) noteAssigned(ctx context.Context, p puzzle.Puzzle) error {
	c, err := s.seatingClass(ctx)
	if c == nil || !slices.Contains(c.Assignment.Puzzles, p.ID) {
		return err
	}
	_, err = s.classes.Update(ctx, c.Code, func(now *class.Class) error {
		now.Solve(session.From(ctx).ID(), p.ID)
		return nil
	})
	return err
}
