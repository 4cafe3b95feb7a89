package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/transcript"
	"asobiban/session/play"
	"asobiban/views"
)

// largestRepeated is the most pasted text that a refusal puts back in its form.
// Escaping can make it five times as long.
const largestRepeated = 256 << 10

func (s *server) newSolo(c echo.Context, p *solo) error {
	r := c.Request()
	form := views.Import{
		Game: p.kind, Rules: r.FormValue("rules"), Opponent: r.FormValue("opponent"), Side: r.FormValue("side"),
		Position: r.FormValue("position"), Record: r.FormValue("record"), Importing: r.FormValue("importing"),
	}
	if len(form.Rules)+len(form.Opponent)+len(form.Side)+len(form.Position)+len(form.Importing) > formLimit {
		return tooLargeFor(formLimit) // Only the record may be large: the reply repeats the rest.
	}
	if len(form.Record) > largestRepeated {
		form.Record = ""
	}
	if file := uploaded(r); file != nil && form.Rules == "" {
		form.Rules = transcript.RulesOfFile(p.kind, file.Filename)
	}
	next, err := requestedGame(r, form)
	if several, ok := errors.AsType[severalGamesError](err); ok {
		return several.offer(c, form)
	}
	if err != nil && wantsPatch(r) {
		return refusal{http.StatusUnprocessableEntity, err}
	}
	if err != nil {
		keepForBack(c)
		return render(c, http.StatusUnprocessableEntity, views.RecordPage(form, err))
	}
	if form.Importing != "" {
		next = p.goOnWith(next.Match)
	}
	if err := s.fitOpponent(r.Context(), next); err != nil {
		return err
	}
	// The options sheet sends "keep", so that choosing what is already chosen wipes nothing.
	if r.FormValue("keep") == "" || !p.SetUpLike(next) {
		p.replace(next)
	}
	return s.saveAndShow(c, p)
}

func requestedGame(r *http.Request, form views.Import) (*play.Game, error) {
	seats, err := requestedSeats(r, form)
	if err != nil {
		return nil, err
	}
	usualGiver := game.First
	if seats[game.Second].IsComputer() {
		usualGiver = game.Second
	}
	handicap, err := readHandicap(r, usualGiver)
	if err != nil {
		return nil, err
	}
	match, err := requestedMatch(r, form)
	switch {
	case err != nil:
		return nil, err
	case handicap.Size == 0:
		return play.From(play.Solo, match, seats), nil
	case match.Plies() > 0:
		return nil, play.ErrHandicapAndPosition
	}
	return play.New(play.Solo, form.Game, match.Rules().Name, play.Terms{Position: match.Record().Start, Handicap: handicap}, seats)
}

func requestedSeats(r *http.Request, form views.Import) (seats [2]play.Seat, err error) {
	opponent, err := readOpponent(form.Opponent, r.FormValue("stage"))
	if err != nil {
		return seats, err
	}
	side, ok := sideNamed(form.Side)
	if !ok {
		return seats, game.Reason{Code: "input.side"}
	}
	seats = play.Against(opponent, side)
	without, err := readHints(r)
	seats[game.First].NoHints, seats[game.Second].NoHints = without[game.First], without[game.Second]
	return seats, err
}
