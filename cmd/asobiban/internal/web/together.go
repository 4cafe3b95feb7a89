package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/transcript"
	"asobiban/session"
	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/session/store"
	"asobiban/views"
	"asobiban/views/paths"
)

// together shows the ways to play on several devices, or follows a typed code.
func (s *server) together(c echo.Context) error {
	if !c.QueryParams().Has("code") {
		return render(c, http.StatusOK, views.TogetherPageWith(togetherForm(c), s.places(c.Request().Context())))
	}
	typed := c.QueryParam("code")
	code, isClass := room.ParseCode(typed)
	kind, path, missing := store.Rooms, paths.Room(code), room.ErrNotFound
	if isClass {
		kind, path, missing = store.Classes, paths.Class(code), class.ErrNotFound
	}
	if code == "" {
		return unknownCode(c, typed, game.Reason{Code: "input.code"})
	}
	if _, err := s.db.Load(c.Request().Context(), kind, code); errors.Is(err, store.ErrNotFound) {
		return unknownCode(c, typed, missing)
	} else if err != nil {
		return err
	}
	return redirect(c, path)
}

func togetherForm(c echo.Context) views.Together {
	form := views.Together{
		Game:  cmp.Or(games.Named(c.FormValue("game")), games.All[0]),
		Rules: c.FormValue("rules"), Position: c.FormValue("position"), HintsOff: c.FormValue("hints") == "off",
	}
	terms := &form.Terms
	terms.Handicap, terms.Giver, terms.Hints = c.FormValue("handicap"), c.FormValue("giver"), c.FormValue("hints")
	terms.Clock, terms.SecondClock = c.FormValue("clock"), c.FormValue("second_clock")
	return form
}

// typedCode is the code in the address. Echo leaves it escaped unless the
// browser escaped it just as Go would.
func typedCode(c echo.Context) string {
	typed := c.Param("code")
	if unescaped, err := url.PathUnescape(typed); err == nil {
		return unescaped
	}
	return typed
}

// unknownCode offers to mend a code that leads nowhere.
func unknownCode(c echo.Context, typed string, why error) error {
	if wantsPatch(c.Request()) {
		return refusal{http.StatusNotFound, why}
	}
	form := togetherForm(c)
	form.Code, form.Refusal = typed, why
	return render(c, http.StatusNotFound, views.TogetherPage(form))
}

func (s *server) makeRoom(c echo.Context) error {
	form := togetherForm(c)
	settings, err := roomSettings(c.Request(), form)
	if err != nil {
		form.Refusal = err
		return render(c, http.StatusUnprocessableEntity, views.TogetherPage(form))
	}
	ctx := c.Request().Context()
	who, err := session.From(ctx).Identify()
	if err != nil {
		return err
	}
	made, err := s.rooms.Create(ctx, who, settings)
	if errors.Is(err, room.ErrFull) {
		return refusal{http.StatusServiceUnavailable, err}
	} else if err != nil {
		return err
	}
	// Repeating the request would make a second room, and her first click remembers this one too.
	if err := remember(session.From(ctx), made.Code); err != nil {
		s.Log.Warn("a browser does not remember its new room", "error", err)
	}
	if err := s.ownRoom(ctx, made, who); err != nil { // Her first click tries again.
		s.Log.Error("a new room does not know its maker's card", "error", err)
	}
	return redirect(c, paths.Room(made.Code))
}

// roomSettings checks the form before anything is stored.
func roomSettings(r *http.Request, form views.Together) (room.Settings, error) {
	if r.FormValue("game") != form.Game.Name {
		return room.Settings{}, game.Reason{Code: "input.unknown_game"}
	}
	match, err := transcript.Start(form.Game, form.Rules, form.Position)
	if err != nil {
		return room.Settings{}, err
	}
	settings := room.Settings{Game: form.Game.Name, Rules: form.Rules, Position: match.Record().Start, Hints: !form.HintsOff}
	if settings.NoHints, err = readHints(r); err != nil {
		return settings, err
	}
	if settings.Handicap, err = readHandicap(r, game.First); err != nil {
		return settings, err
	}
	if settings.Time, err = readTime(r); err != nil {
		return settings, err
	}
	_, err = settings.Begin()
	return settings, err
}
