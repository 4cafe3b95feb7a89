package web

import (
	"encoding/base64"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/search"
	"asobiban/game/transcript"
	"asobiban/session/play"
	"asobiban/views"
)

// largestRepeated is the most pasted text that a refusal puts back in its form.
// Escaping can make it five times as long.
const largestRepeated = 256 << 10

// severalGamesError means that the player has to pick one of a file's games.
type severalGamesError struct {
	raw     []byte
	entries []transcript.Entry
}

func (severalGamesError) Error() string { return "the record holds several games" }

func (s *server) newSolo(c echo.Context, p *solo) error {
	r := c.Request()
	form := views.Import{
		Game: p.kind, Rules: r.FormValue("rules"), Opponent: r.FormValue("opponent"), Side: r.FormValue("side"),
		Position: r.FormValue("position"), Record: r.FormValue("record"),
	}
	if len(form.Rules)+len(form.Opponent)+len(form.Side)+len(form.Position) > formLimit {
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
		return render(c, http.StatusOK, views.ChoicePage(form, several.raw, several.entries))
	}
	if err != nil && wantsPatch(r) {
		return refusal{http.StatusUnprocessableEntity, err}
	}
	if err != nil {
		return render(c, http.StatusUnprocessableEntity, views.RecordPage(form, err))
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
	var opponent play.Seat
	if form.Opponent != "" && form.Opponent != "human" {
		if opponent.Level, err = strconv.Atoi(form.Opponent); err != nil || opponent.Level < 1 || opponent.Level > search.Levels {
			return seats, game.Reason{Code: "input.opponent", N: search.Levels}
		}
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

func requestedMatch(r *http.Request, form views.Import) (*game.Match, error) {
	raw, err := sentRecord(r)
	switch {
	case err != nil:
		return nil, badField("file").why
	case raw == nil && r.FormValue("importing") != "" && strings.TrimSpace(form.Position) == "":
		return nil, game.Reason{Code: "input.empty"}
	case raw == nil:
		return transcript.Start(form.Game, form.Rules, form.Position)
	}
	entries, err := transcript.Read(form.Game, raw)
	if err != nil {
		return nil, err
	}
	pick := 1
	if text := r.FormValue("pick"); text != "" {
		if pick, err = strconv.Atoi(text); err != nil || pick < 1 || pick > len(entries) {
			return nil, badField("pick").why
		}
	} else if len(entries) > 1 {
		return nil, severalGamesError{raw, entries}
	}
	return entries[pick-1].Match(form.Rules, form.Position)
}

func uploaded(r *http.Request) *multipart.FileHeader {
	if r.MultipartForm == nil {
		return nil
	}
	for _, file := range slices.Concat(r.MultipartForm.File["file"], r.MultipartForm.File["record"]) {
		if file.Size > 0 {
			return file
		}
	}
	return nil
}

// sentRecord gives the uploaded file, or the one that the choice of game
// carried along, or the pasted text; nil if there is none.
func sentRecord(r *http.Request) ([]byte, error) {
	if header := uploaded(r); header != nil {
		file, err := header.Open()
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(file)
	}
	if packed := r.FormValue("packed"); packed != "" {
		return base64.RawURLEncoding.DecodeString(packed)
	}
	if pasted := r.FormValue("record"); strings.TrimSpace(pasted) != "" {
		return []byte(pasted), nil
	}
	return nil, nil
}
