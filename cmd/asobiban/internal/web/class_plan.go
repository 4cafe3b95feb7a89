package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/transcript"
	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views"
)

// requestedPlan reads what a class is to play. The form has a field for each game's rule set.
func requestedPlan(r *http.Request) (room.Settings, error) {
	name := r.FormValue("game")
	if games.Named(name) == nil {
		return room.Settings{}, game.Reason{Code: "input.unknown_game"}
	}
	return room.Settings{Game: name, Rules: cmp.Or(r.FormValue("rules"), r.FormValue("rules_"+name)), Hints: r.FormValue("hints") != "off"}, nil
}

// startingFrom adds a position as a person typed it, or none.
func startingFrom(plan room.Settings, typed string) (room.Settings, error) {
	match, err := transcript.Start(games.Named(plan.Game), plan.Rules, typed)
	if err == nil {
		plan.Position = match.Record().Start
	}
	return plan, err
}

func (s *server) showPlan(c echo.Context, v *classVisit) error {
	return render(c, http.StatusOK, views.NextRoundPage(s.classroom(v), v.Settings, nil))
}

func (s *server) changePlan(c echo.Context, v *classVisit) error {
	form, err := requestedPlan(c.Request())
	if err != nil {
		return err
	}
	if form.Position, err = v.requestedStart(c.Request(), games.Named(form.Game)); err != nil {
		return err
	}
	plan, err := startingFrom(form, form.Position)
	if err == nil {
		err = s.changeClass(c, v, func(now *class.Class) error { return now.Configure(v.who, plan) })
	}
	if _, refused := errors.AsType[game.Reason](err); refused {
		return render(c, http.StatusUnprocessableEntity, views.NextRoundPage(s.classroom(v), form, err))
	} else if err != nil {
		return err
	}
	return redirect(c, v.path+"/desk")
}

func (v *classVisit) requestedStart(r *http.Request, g *game.Game) (string, error) {
	typed := strings.TrimSpace(r.FormValue("position"))
	switch start := r.FormValue("start"); {
	case start == "own":
		own, err := v.browser.Play(g)
		if err != nil {
			return "", err
		}
		return own.Match.View(game.Nobody).String(), nil
	case start == "usual" && typed == v.Settings.Position:
		return "", nil
	}
	return typed, nil // A newly typed position counts, whether or not its button was ticked.
}
