package web

import (
	"cmp"
	"context"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session"
	"asobiban/session/play"
	"asobiban/views"
	"asobiban/views/paths"
)

func (s *server) playRoutes(e *echo.Echo) {
	page(e, "/", withSolo(s.showSolo))
	page(e, "/play/:game", withSolo(s.showSolo))
	e.POST("/play/:game", orCoach(withSolo(s.clickSolo)))
	e.POST("/play/:game/new", withSolo(s.newSolo))
	e.GET("/play/:game/preview", withSolo(func(c echo.Context, p *solo) error { return preview(c, p.table()) }))
}

// solo is a browser's own game, for the length of a request.
type solo struct {
	*play.Game
	browser session.Browser
	kind    *game.Game
	path    string
}

func openSolo(ctx context.Context, kind *game.Game) (*solo, error) {
	browser := session.From(ctx)
	g, err := browser.Game(kind)
	return &solo{g, browser, kind, paths.Play(kind.Name)}, err
}

func withSolo(handle func(echo.Context, *solo) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		kind := games.Named(cmp.Or(c.Param("game"), games.All[0].Name))
		if kind == nil {
			return errNotFound
		}
		p, err := openSolo(c.Request().Context(), kind)
		if err != nil {
			return err
		}
		return handle(c, p)
	}
}

func (p *solo) focus() session.Focus { return p.browser.Focus(p.path, p.Revision) }

func (p *solo) table() views.Table {
	return tableOf(p.View(p.Person()), p.path, p.focus(), p.browser.Settings())
}

// opponent is the computer's seat, or a person's at one screen.
func (p *solo) opponent() play.Seat {
	if p.OneScreen() {
		return play.Seat{}
	}
	return p.Seats[p.Person().Other()]
}

// replace puts another game in this one's place, which can be taken back.
func (p *solo) replace(next *play.Game) {
	p.browser.ReplaceGame(p.Game, next)
	p.Game = next
}

func (s *server) showSolo(c echo.Context, p *solo) error {
	return show(c, p.path, func(ctx context.Context) *views.Screen {
		t := p.table()
		t.Reward = s.reward(ctx, p)
		return views.Play(ctx, t, p.opponent().Level, p.browser.CanRestore(p.kind))
	})
}

func (s *server) clickSolo(c echo.Context, p *solo) error {
	k, err := readClick(c.Request(), p.kind)
	if err != nil {
		return err
	}
	k.keepFocus(c, p.Match)
	if k.action == "think" {
		return s.replyAndShow(c, p)
	}
	focus, adjusted := adjust(p.browser, p.path, p.focus(), k.action)
	if !adjusted {
		focus, err = s.changeSolo(c.Request().Context(), p, k, k.selected(focus))
		if focus, err = k.answer(p.Game, p.Person(), focus, err); err != nil {
			return err
		}
	}
	p.browser.SetFocus(p.path, p.Revision, focus)
	return s.saveAndShow(c, p)
}

// changeSolo carries out a click, and puts what it changed into the session.
func (s *server) changeSolo(ctx context.Context, p *solo, k click, selected game.Square) (focus session.Focus, err error) {
	you, before := p.Person(), p.Revision
	focus = session.NoFocus
	switch k.action {
	case "":
		if focus.Selection, err = p.Click(you, k.revision, selected, k.square, k.choice); p.Revision != before {
			p.browser.DropReplaced(p.kind)
		}
	case "start":
		err = p.Start(you, k.revision)
	case "undo":
		if !p.LiftsTrap(you) {
			focus.Notice = game.Reason{Code: "event.undone"}
		}
		err = p.Undo(you, k.revision)
	case "resign":
		err = p.Resign(you, k.revision)
	case "advise":
		return s.advise(ctx, p, k.revision)
	case "reset", "again":
		return focus, s.restart(ctx, p, k.revision, p.Restart)
	case "even":
		return focus, s.restart(ctx, p, k.revision, p.EvenOut)
	case "quicken":
		return focus, s.restart(ctx, p, k.revision, p.Quicken)
	case "challenge":
		return focus, s.restart(ctx, p, k.revision, p.Challenge)
	case "restore":
		if err = p.Check(you, k.revision); err == nil {
			p.Game = p.browser.RestoreGame(p.Game)
		}
		return focus, err
	default:
		err = badField("do")
	}
	if p.Revision != before {
		p.browser.SetGame(p.Game)
	}
	return focus, err
}

func (s *server) restart(ctx context.Context, p *solo, revision int64, begin func(game.Side, int64) (*play.Game, error)) error {
	next, err := begin(p.Person(), revision)
	if err == nil {
		err = s.fitOpponent(ctx, next)
	}
	if err == nil {
		p.replace(next)
	}
	return err
}

// saveAndShow shows the person's move at once to htmx, which then asks for the
// computer's reply. A plain form gets both together.
func (s *server) saveAndShow(c echo.Context, p *solo) error {
	if err := s.saveSolo(c.Request().Context(), p); err != nil {
		return err
	}
	if wantsPatch(c.Request()) {
		return s.showSolo(c, p)
	}
	if err := s.replyAndShow(c, p); err != nil {
		s.putOffReply(c.Request().Context(), err)
		return redirect(c, p.path)
	}
	return nil
}

func (s *server) saveSolo(ctx context.Context, p *solo) error {
	if err := p.browser.Save(); err != nil {
		return err
	}
	if p.JustEnded() {
		s.gameEnded(ctx, p.Game, nil)
	}
	return nil
}
