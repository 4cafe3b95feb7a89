package web

import (
	"encoding/base64"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/game/transcript"
	"asobiban/session/play"
	"asobiban/views"
)

// severalGamesError means that the player has to pick one of a file's games.
type severalGamesError struct {
	raw     []byte
	entries []transcript.Entry
	// refusal says what is wrong with the one that she picked, if any.
	refusal error
}

func (severalGamesError) Error() string { return "the record holds several games" }

func (several severalGamesError) offer(c echo.Context, form views.Import) error {
	status := http.StatusOK
	if form.Refusal = several.refusal; form.Refusal != nil {
		status = http.StatusUnprocessableEntity
	}
	keepForBack(c)
	return render(c, status, views.ChoicePage(form, several.raw, several.entries))
}

// keepForBack lets the browser keep an answer to a POST, or its Back button
// would lead to an error. Such a page holds only what the browser sent.
func keepForBack(c echo.Context) { c.Response().Header().Set("Cache-Control", "private, no-cache") }

// goOnWith seats the player of an import. She keeps her opponent and takes the
// side to move, so the computer adds nothing before she has looked. A game that
// is over was played by other people, and opens with no computer at all.
func (p *solo) goOnWith(match *game.Match) *play.Game {
	var seats [2]play.Seat
	if them := p.opponent(); !match.Outcome().Over() && !match.Recorded().Over() {
		seats = play.Against(play.Seat{Level: them.Level, Step: them.Step, Auto: them.Auto}, match.Turn())
	}
	return play.From(play.Solo, match, seats)
}

func requestedMatch(r *http.Request, form views.Import) (*game.Match, error) {
	raw, err := sentRecord(r)
	switch {
	case err != nil:
		return nil, badField("file").why
	case raw == nil && form.Importing != "" && strings.TrimSpace(form.Position) == "":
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
		return nil, severalGamesError{raw, entries, nil}
	}
	match, err := entries[pick-1].In(languageOf(r).Tag).Match(form.Rules, form.Position)
	if err != nil && len(entries) > 1 {
		return nil, severalGamesError{raw, entries, err}
	}
	return match, err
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
