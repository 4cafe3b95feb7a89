package web

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/transcript"
	"asobiban/session"
	"asobiban/views"
)

func (s *server) recordRoutes(e *echo.Echo) {
	page(e, "/play/:game/record", withSolo(recordPage))
	page(e, "/play/:game/download", withSolo(func(c echo.Context, p *solo) error { return download(c, p.table()) }))
	page(e, "/play/:game/review", withSolo(func(c echo.Context, p *solo) error { return review(c, p.table()) }))
}

func recordPage(c echo.Context, p *solo) error {
	form := views.Import{Game: p.kind, Side: game.First.String()}
	if level := p.opponent().Level; level > 0 {
		form.Opponent, form.Side = strconv.Itoa(level), p.Person().String()
	}
	return render(c, http.StatusOK, views.RecordPage(form, nil))
}

func download(c echo.Context, t views.Table) error {
	name, data := transcript.Write(t.Match, t.You)
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	return c.Blob(http.StatusOK, "text/plain; charset=utf-8", data)
}

// review shows the table's game after the number of plies in the field "ply".
// The page's revision is its own ply, so a click on a square goes nowhere.
func review(c echo.Context, t views.Table) error {
	t.Viewer = t.You // Whoever is setting traps at one screen may not be the one who looks.
	record, ply := t.Match.PublicRecord(t.Viewer), 0
	plies := len(record.Moves)
	if text := cmp.Or(c.QueryParam("ply"), c.QueryParam("rev")); text != "" {
		var err error
		if ply, err = strconv.Atoi(text); err != nil || ply < 0 {
			return badField("ply")
		}
	}
	if ply < plies {
		record.Moves, record.Verdict = record.Moves[:ply], game.Outcome{}
	}
	past, err := game.Load(t.Match.Game(), record)
	if err != nil {
		return err
	}
	path := t.Path
	t.Path, t.Match, t.Active, t.Focus = path+"/review", past, false, session.NoFocus
	return show(c, t.Path, func(ctx context.Context) *views.Screen { return views.Review(ctx, path, t, plies) })
}
