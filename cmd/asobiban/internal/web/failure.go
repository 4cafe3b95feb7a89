package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session"
	"asobiban/session/store"
	"asobiban/views"
	"asobiban/views/paths"
)

// refusal is an error with the status and the reason to answer with.
type refusal struct {
	status int
	why    error
}

func (r refusal) Error() string { return r.why.Error() }

var errNotFound = refusal{http.StatusNotFound, game.Reason{Code: "error.not_found"}}

func badField(name string) refusal {
	return refusal{http.StatusBadRequest, game.Reason{Code: "input.form", Text: name}}
}

// fail tells the player, in their language, why a request came to nothing.
func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if r.Context().Err() != nil {
		return // Nobody is listening.
	}
	if errors.Is(err, store.ErrConflict) {
		// Another instance saved this session first. The browser repeats the
		// request, which is then judged against the newer state.
		http.Redirect(w, r, r.URL.RequestURI(), http.StatusTemporaryRedirect)
		return
	}
	answer := s.refusalFor(r, err)
	why := languageOf(r).Explain(answer.why)
	view := views.Problem(why, pageOf(r, answer.status))
	if wantsPatch(r) {
		view = views.FailurePatch(why)
	}
	if err := write(viewContext(r), w, r, answer.status, view); err != nil {
		s.Log.Error("cannot render a failure", "error", err)
	}
}

func (s *server) refusalFor(r *http.Request, err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	if _, ok := errors.AsType[game.Reason](err); ok {
		return refusal{http.StatusUnprocessableEntity, err}
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		if routing.Code >= http.StatusInternalServerError {
			return refusal{routing.Code, err}
		}
		return refusal{routing.Code, errNotFound.why}
	}
	if errors.Is(err, store.ErrFull) {
		return errCrowded
	}
	if errors.Is(err, session.ErrBusy) {
		return refusal{http.StatusTooManyRequests, game.Reason{Code: "error.not_saved"}}
	}
	// The route's pattern is not known here, and a path may hold a secret.
	s.Log.Error("request failed", "method", r.Method, "error", err)
	if r.Method == http.MethodPost {
		return refusal{http.StatusServiceUnavailable, game.Reason{Code: "error.not_saved"}}
	}
	return refusal{http.StatusServiceUnavailable, game.Reason{Code: "error.not_loaded"}}
}

// pageOf is the page that a failed request belongs to.
func pageOf(r *http.Request, status int) string {
	steps := strings.Split(r.URL.EscapedPath(), "/")
	if len(steps) < 3 {
		return paths.Home
	}
	shared := steps[1] == "r" || steps[1] == "c"
	switch {
	case shared && status == http.StatusNotFound:
		return paths.Together
	case shared, steps[1] == "play" && games.Named(steps[2]) != nil:
		return "/" + steps[1] + "/" + steps[2]
	}
	return paths.Home
}
