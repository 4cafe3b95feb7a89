package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/session"
	"asobiban/views"
	"asobiban/views/lesson"
)

func lessonRoutes(e *echo.Echo) {
	page(e, "/rules/:game", rulesPage)
	page(e, "/rules/:game/:step", withExercise(showExercise))
	e.POST("/rules/:game/:step", withExercise(showExercise)) // The script posts the Escape key.
	e.GET("/rules/:game/:step/preview", withExercise(func(c echo.Context, x *exercise) error { return preview(c, x.table) }))
}

func rulesPage(c echo.Context) error {
	l := lesson.Named(c.Param("game"))
	if l == nil {
		return errNotFound
	}
	index := l.Index(cmp.Or(c.QueryParam("step"), l.Steps[0].Name))
	if index < 0 {
		return errNotFound
	}
	rules, err := views.RulesStep(l, index)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, rules)
}

// exercise is a lesson's exercise, for the length of a request. Nothing of it
// is stored: the form holds the selection, and its revision is the move made.
type exercise struct {
	lesson *lesson.Lesson
	index  int
	try    *lesson.Exercise
	table  views.Table
	missed game.Reason
}

func withExercise(handle func(echo.Context, *exercise) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		l := lesson.Named(c.Param("game"))
		if l == nil {
			return errNotFound
		}
		steps := l.Exercises()
		index := slices.IndexFunc(steps, func(step lesson.Step) bool { return step.Name == c.Param("step") })
		if index < 0 {
			return errNotFound
		}
		x := &exercise{lesson: l, index: index, try: steps[index].Try}
		m, viewer, err := x.try.Open(l.Game)
		if err != nil {
			return err
		}
		x.table = views.Table{Path: l.PathOf(steps[index]), Match: m, Viewer: viewer, You: game.Nobody, Active: true, Focus: session.NoFocus}
		return handle(c, x)
	}
}

func showExercise(c echo.Context, x *exercise) error {
	if err := x.answer(c.Request()); err != nil {
		return err
	}
	return show(c, x.table.Path, func(ctx context.Context) *views.Screen {
		return views.Exercise(ctx, x.lesson, x.index, x.table, x.missed)
	})
}

// answer brings the fresh exercise to where the form and its click leave it.
func (x *exercise) answer(r *http.Request) error {
	made, err := strconv.ParseUint(cmp.Or(r.FormValue("rev"), "0"), 10, 32)
	switch action := r.FormValue("do"); {
	case err != nil:
		return badField("rev")
	case action == "again" || action == "deselect" && made == 0:
		return nil
	case action != "" && action != "deselect":
		return badField("do")
	case made != 0:
		return x.resume(game.Move(made), x.lesson.Game.SquareNamed(r.FormValue("square")))
	}
	if r.FormValue("square") == "" && r.FormValue("choice") == "" {
		// The page only asks how things stand, which its last click tells.
		last := cmp.Or(r.FormValue("to"), r.FormValue("from"))
		if last == "" {
			return nil
		}
		r.Form.Set("square", last)
	}
	k, err := readClick(r, x.lesson.Game)
	if err != nil {
		return err
	}
	return x.click(k)
}

// resume shows the move that was made. After a wrong one, a tap on any square
// begins again, and selects the piece that stood there.
func (x *exercise) resume(made game.Move, tapped game.Square) (err error) {
	start := x.table
	if err = x.judge(made); err != nil || x.missed.Code == "" || tapped == game.NoSquare {
		return err
	}
	x.table, x.missed = start, game.Reason{}
	if x.table.Match, _, err = x.try.Open(x.lesson.Game); err != nil {
		return err
	}
	x.table.Focus.Notice = game.Reason{Code: "lesson.once_more"}
	if tapped == made.To() {
		tapped = made.From()
	}
	if position := x.table.Match.View(x.table.Viewer); !x.lesson.Game.Placing && position.At(tapped).Owner == position.Turn() {
		x.table.Focus.Selection.From = tapped
	}
	return nil
}

// click is tried on a match of its own, because the goal wants to see the move being made.
func (x *exercise) click(k click) error {
	trial, _, err := x.try.Open(x.lesson.Game)
	if err != nil {
		return err
	}
	selection, changed, refused := trial.Click(k.from, k.square, k.choice)
	if changed {
		return x.judge(trial.Record().Moves[0])
	}
	x.table.Focus = refusedWith(selection, refused)
	return nil
}

func (x *exercise) judge(move game.Move) (err error) {
	if x.missed, err = x.try.Goal.Judge(x.table.Match, move); err != nil {
		return badField("rev")
	}
	x.table.Revision, x.table.Active = int64(move), false
	return nil
}
