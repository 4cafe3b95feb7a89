package web

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"asobiban/game"
	"asobiban/session/play"
)

// sideNamed reads a form's side. The empty name is First.
func sideNamed(name string) (side game.Side, ok bool) {
	if name == game.Second.String() {
		return game.Second, true
	}
	return game.First, name == "" || name == game.First.String()
}

// readHandicap reads the fields "handicap" and "giver". Without a giver it is usual's.
func readHandicap(r *http.Request, usual game.Side) (game.Handicap, error) {
	h := game.Handicap{Giver: usual}
	if text := r.FormValue("handicap"); text != "" {
		var err error
		if h.Size, err = strconv.Atoi(text); err != nil || h.Size < 0 || h.Size > game.MaxHandicap {
			return game.Handicap{}, game.Reason{Code: "input.handicap", N: game.MaxHandicap}
		}
	}
	if name := r.FormValue("giver"); name != "" {
		var ok bool
		if h.Giver, ok = sideNamed(name); !ok {
			return game.Handicap{}, game.Reason{Code: "input.giver"}
		}
	}
	if h.Size == 0 {
		return game.Handicap{}, nil
	}
	return h, nil
}

// readHints reads the field "hints": "off", or the one side that may use them.
func readHints(r *http.Request) (without [2]bool, err error) {
	switch r.FormValue("hints") {
	case "", "on":
	case "off":
		without = [2]bool{true, true}
	case game.First.String():
		without[game.Second] = true
	case game.Second.String():
		without[game.First] = true
	default:
		err = badField("hints").why
	}
	return without, err
}

// clockBonus is what each move adds to a clock, so that nobody who keeps moving runs out.
const clockBonus = 5 * time.Second

// readTime reads the fields "clock" and, where the second side's differs,
// "second_clock". Each is in minutes.
func readTime(r *http.Request) (play.Time, error) {
	first, second := r.FormValue("clock"), cmp.Or(r.FormValue("second_clock"), r.FormValue("clock"))
	if second == "" {
		return play.Time{}, nil
	}
	t := play.Time{Bonus: clockBonus}
	for side, text := range [...]string{first, second} {
		minutes, err := strconv.Atoi(text)
		if most := int(play.MaxTime / time.Minute); err != nil || minutes < 1 || minutes > most {
			return play.Time{}, game.Reason{Code: "input.clock", N: most}
		}
		t.Each[side] = time.Duration(minutes) * time.Minute
	}
	return t, nil
}
