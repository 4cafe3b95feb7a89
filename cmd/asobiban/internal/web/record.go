package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game/transcript"
	"asobiban/views"
)

func (s *server) recordRoutes(e *echo.Echo) {
	page(e, "/play/:game/record", withSolo(recordPage))
	page(e, "/play/:game/download", withSolo(func(c echo.Context, p *solo) error { return download(c, p.table()) }))
	s.lookBackRoutes(e, "/play/:game", func(handle hindsightHandler) echo.HandlerFunc {
		return withSolo(func(c echo.Context, p *solo) error { return handle(c, p.hindsight()) })
	})
}

func recordPage(c echo.Context, p *solo) error {
	return render(c, http.StatusOK, views.RecordPage(views.Import{Game: p.kind}, nil))
}

func download(c echo.Context, t views.Table) error {
	name, data := transcript.Write(t.Match, t.You)
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	return c.Blob(http.StatusOK, "text/plain; charset=utf-8", data)
}
