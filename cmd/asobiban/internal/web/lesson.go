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
	"asobiban/session/card"
	"asobiban/session/play"
	"asobiban/views"
	"asobiban/views/lesson"
)

func (s *server) lessonRoutes(e *echo.Echo) {
	page(e, "/rules/:game", s.rulesPage)
	page(e, "/rules/:game/:step", withExercise(showExercise))
	e.POST("/rules/:game/:step", withExercise(s.clickExercise))
	e.GET("/rules/:game/:step/preview", withExercise(func(c echo.Context, x *exercise) error { return preview(c, x.table()) }))
}

func (s *server) rulesPage(c echo.Context) error {
	l := lesson.Named(c.Param("game"))
	if l == nil {
		return errNotFound
	}
	index := l.Index(cmp.Or(c.QueryParam("step"), l.Steps[0].Name))
	if index < 0 {
		return errNotFound
	}
	var solved []string
	if mine, err := s.loadCard(c.Request().Context()); err == nil { // The rules are worth reading without their ticks.
		solved = mine.Exercises[l.Game.Name]
	}
	rules, err := views.RulesStep(l, index, solved...)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, rules)
}

// exercise is a lesson's exercise, for the length of a request. Only its tick
// is stored: the form holds the selection, and its revision is the move made.
type exercise struct {
	lesson *lesson.Lesson
	index  int
	try    *lesson.Exercise
	path   string
	game   *play.Game
	focus  session.Focus
	// made is the move that was made, or zero, and missed how it fell short.
	made   game.Move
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
		x := &exercise{lesson: l, index: index, try: steps[index].Try, path: l.PathOf(steps[index])}
		if err := x.open(); err != nil {
			return err
		}
		return handle(c, x)
	}
}

// open puts the exercise back to its start.
func (x *exercise) open() error {
	m, _, err := x.try.Open(x.lesson.Game)
	if err == nil {
		x.game, x.focus, x.made, x.missed = play.From(play.Exercise, m, [2]play.Seat{}), session.NoFocus, 0, game.Reason{}
	}
	return err
}

func (x *exercise) table() views.Table {
	v := x.game.View(game.Nobody)
	v.Revision, v.Active = int64(x.made), x.made == 0
	return tableOf(v, x.path, x.focus, session.Settings{})
}

func showExercise(c echo.Context, x *exercise) error {
	if err := x.answer(c.Request()); err != nil {
		return err
	}
	return x.show(c)
}

// clickExercise ticks a solved exercise on the card.
func (s *server) clickExercise(c echo.Context, x *exercise) error {
	r := c.Request()
	if err := x.answer(r); err != nil {
		return err
	}
	if x.made != 0 && x.missed.Code == "" {
		if _, err := s.updateCard(r.Context(), x.tick); err != nil { // She has solved it all the same.
			s.Log.Error("a solved exercise is missing from a card", "error", err)
		}
	}
	if wantsPatch(r) {
		return x.show(c)
	}
	r.PostForm.Del("shown")
	return redirect(c, x.path+"?"+r.PostForm.Encode()) // The address holds the click, and a reload shows it again.
}

func (x *exercise) tick(c *card.Card) error {
	var names []string
	for _, step := range x.lesson.Exercises() {
		names = append(names, step.Name)
	}
	c.Solve(x.lesson.Game, names[x.index], names)
	return nil
}

func (x *exercise) show(c echo.Context) error {
	return show(c, x.path, func(ctx context.Context) *views.Screen {
		return views.Exercise(ctx, x.lesson, x.index, x.table(), x.missed)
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
func (x *exercise) resume(made game.Move, tapped game.Square) error {
	if err := x.judge(made); err != nil || x.missed.Code == "" || tapped == game.NoSquare {
		return err
	}
	if err := x.open(); err != nil {
		return err
	}
	x.focus.Notice = game.Reason{Code: "lesson.once_more"}
	if !x.lesson.Game.Placing {
		if tapped == made.To() {
			tapped = made.From()
		}
		x.focus.Selection, _ = x.game.Click(game.Nobody, 0, game.NoSquare, tapped, 0) // Any other square just begins again.
	}
	return nil
}

// click judges a move from the start, because the goal wants to see it being made.
func (x *exercise) click(k click) (err error) {
	x.focus.Selection, err = x.game.Click(game.Nobody, 0, k.from, k.square, k.choice)
	if x.focus, err = k.answer(x.game, game.Nobody, x.focus, err); err != nil || x.game.Revision == 0 {
		return err
	}
	move := x.game.Match.Record().Moves[0]
	if err := x.open(); err != nil {
		return err
	}
	return x.judge(move)
}

func (x *exercise) judge(move game.Move) (err error) {
	if x.missed, err = x.try.Goal.Judge(x.game.Match, move); err != nil {
		return badField("rev")
	}
	x.made = move
	return nil
}
