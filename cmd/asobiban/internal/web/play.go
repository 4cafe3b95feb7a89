package web

import (
	"cmp"
	"context"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session"
	"asobiban/views"
)

func (s *server) playRoutes(e *echo.Echo) {
	page(e, "/", withPlay(showPlay))
	page(e, "/play/:game", withPlay(showPlay))
	e.POST("/play/:game", withPlay(s.clickPlay))
	e.POST("/play/:game/new", withPlay(s.newPlay))
	e.GET("/play/:game/preview", withPlay(func(c echo.Context, p *play) error { return preview(c, p.table()) }))
}

// play is a browser's own game, for the length of a request.
type play struct {
	session.Play
	browser session.Browser
	game    *game.Game
	path    string
}

func withPlay(handle func(echo.Context, *play) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		g := games.Named(cmp.Or(c.Param("game"), games.All[0].Name))
		if g == nil {
			return errNotFound
		}
		p := &play{browser: session.From(c.Request().Context()), game: g, path: "/play/" + g.Name}
		var err error
		if p.Play, err = p.browser.Play(g); err != nil {
			return err
		}
		return handle(c, p)
	}
}

// you is the person's side against the computer, and Nobody at one screen.
func (p *play) you() game.Side {
	if p.Level == 0 {
		return game.Nobody
	}
	return p.Side
}

// viewer is whose traps the screen shows. Two people at one screen see only
// those being set.
func (p *play) viewer() game.Side {
	if p.Level == 0 && p.Match.Scene() == game.Setting {
		return p.Match.Turn()
	}
	return p.you()
}

func (p *play) computerToMove() bool {
	return p.Level > 0 && p.Match.Scene() == game.Playing && p.Match.Turn() != p.Side && !p.Match.Outcome().Over()
}

func (p *play) table() views.Table {
	return views.Table{
		Path: p.path, Match: p.Match, Revision: p.Revision,
		Viewer: p.viewer(), You: p.you(), Active: !p.computerToMove(),
		Focus: p.browser.Focus(p.path, p.Revision), Settings: p.browser.Settings(),
	}
}

func showPlay(c echo.Context, p *play) error {
	return show(c, p.path, func(ctx context.Context) *views.Screen {
		return views.Play(ctx, p.table(), p.Level, p.browser.CanRestore(p.game))
	})
}

func (s *server) clickPlay(c echo.Context, p *play) error {
	k, err := readClick(c.Request(), p.game)
	if err != nil {
		return err
	}
	if k.action == "think" {
		return s.replyAndShow(c, p)
	}
	t := p.table()
	switch {
	case adjust(p.browser, &t, k.action):
	case k.revision != p.Revision:
		t.Focus = k.outdatedFocus(p.Match, p.you())
	case k.action == "":
		t.Focus, err = p.clickSquare(k, t.Focus)
	case k.action == "advise":
		t.Focus, err = s.advise(c.Request().Context(), t)
	default:
		t.Focus, err = p.act(k.action)
	}
	if err != nil {
		return err
	}
	p.browser.SetFocus(p.path, p.Revision, t.Focus)
	return s.saveAndShow(c, p)
}

// saveAndShow shows the person's move at once to htmx, which then asks for the
// computer's reply. A plain form gets both together.
func (s *server) saveAndShow(c echo.Context, p *play) error {
	if err := p.browser.Save(); err != nil {
		return err
	}
	if wantsPatch(c.Request()) {
		return showPlay(c, p)
	}
	if err := s.replyAndShow(c, p); err != nil {
		s.putOffReply(c.Request().Context(), err)
		return redirect(c, p.path)
	}
	return nil
}

func (p *play) clickSquare(k click, focus session.Focus) (session.Focus, error) {
	if p.computerToMove() {
		return refusedWith(game.NoSelection, errThinking), nil
	}
	selection, changed, refused := p.Match.Click(k.selected(focus), k.square, k.choice)
	if !changed {
		return refusedWith(selection, refused), nil
	}
	p.browser.DropReplaced(p.game)
	return session.NoFocus, p.changed()
}

func (p *play) act(action string) (session.Focus, error) {
	switch action {
	case "start":
		p.Match.Ready()
		return session.NoFocus, p.changed()
	case "undo":
		if refused := p.Match.Undo(p.you()); refused != nil {
			return refusedWith(game.NoSelection, refused), nil
		}
		return refusedWith(game.NoSelection, game.Reason{Code: "event.undone"}), p.changed()
	case "reset", "again":
		fresh, err := game.New(p.game, p.Match.Rules().Name, "")
		if err == nil {
			p.browser.Replace(&p.Play, session.Play{Match: fresh, Level: p.Level, Side: p.Side})
		}
		return session.NoFocus, err
	case "restore":
		p.browser.Restore(&p.Play)
		return session.NoFocus, nil
	}
	return session.NoFocus, badField("do")
}

// changed puts the match into the session, once the computer has set any traps that are due.
func (p *play) changed() error {
	if p.Level > 0 {
		if err := p.Match.AdvanceSetting(func(side game.Side) bool { return side != p.Side }); err != nil {
			return err
		}
	}
	p.browser.SetPlay(&p.Play)
	return nil
}
