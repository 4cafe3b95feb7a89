package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/views"
)

// preview answers a hover with what one move captures. It stores nothing, and
// says nothing about a board that has changed.
func preview(c echo.Context, t views.Table) error {
	g := t.Match.Game()
	k, err := readClick(c.Request(), g)
	if err != nil {
		return err
	}
	if k.revision == t.Revision && t.Active && !t.Settings.HintsOff && t.Match.Scene() == game.Playing {
		position := t.Match.View(t.Viewer)
		for _, m := range position.Moves(nil) {
			if m.From() == k.from && m.To() == k.square {
				var names []string
				for sq := range position.Captures(m).All() {
					names = append(names, g.SquareName(sq))
				}
				return render(c, http.StatusOK, views.Preview(t.Revision, g.SquareName(k.square), strings.Join(names, " ")))
			}
		}
	}
	return c.NoContent(http.StatusNoContent)
}
