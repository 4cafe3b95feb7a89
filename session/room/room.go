// Package room is a game between two people on different devices.
//
// People are known by "who", a secret from their session, of which a room keeps
// only a digest. A refusal is a game.Reason, and leaves the room as it was.
package room

import (
	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/code"
	"asobiban/session/internal/person"
	"asobiban/session/internal/table"
)

// The refusals that a caller may want to tell from the rest.
var (
	ErrNotFound = game.Reason{Code: "error.no_room"}
	ErrFull     = game.Reason{Code: "error.too_many_rooms"}
	// ErrStale is for a request made on a board that has changed since, as by a double click.
	ErrStale = game.Reason{Code: "refused.outdated"}
	// ErrWatching is for somebody with no seat.
	ErrWatching = game.Reason{Code: "refused.watching"}
	// ErrAnonymous is for an empty who.
	ErrAnonymous = game.Reason{Code: "error.anonymous"}
)

var errNotMaker = game.Reason{Code: "refused.not_maker"}

// Settings says what is played.
type Settings struct {
	// Game is a game's name. The empty Rules and Position are its usual ones.
	// Position may hold traps, so it is not for showing.
	Game, Rules, Position string
	// Hints is whether the players may use them.
	Hints bool
}

// Begin starts a match, or says what is wrong with the settings.
func (s Settings) Begin() (*game.Match, error) {
	g := games.Named(s.Game)
	if g == nil {
		return nil, game.Reason{Code: "input.unknown_game"}
	}
	return game.New(g, s.Rules, s.Position)
}

// Room is one row of the store. Its fields are for reading: change it only
// through its methods, inside Service.Update.
type Room struct {
	// Stamp gives Code and Version.
	table.Stamp
	// Match holds both sides' secrets. Show it as SideOf(who) may see it.
	Match *game.Match
	// Seats is indexed by side.
	Seats [2]Seat
	// Revision grows when the board or the scene changes, and only then.
	Revision     int
	Hints        bool
	FromPosition bool
	// Class is the code of the class whose board this is, or "".
	Class   string
	Pending Offer
	Last    Event

	maker person.ID
	// began is the revision at which this match replaced the last.
	began int
}

// Event is the latest thing that happened in a room.
type Event struct {
	What Happening
	// Side and Name are whose doing it was. For an offer that was agreed or
	// proved impossible, they are the one who made it.
	Side game.Side
	Name Name
}

// Happening is a kind of Event. The numbers are stored.
type Happening uint8

// The happenings. Played covers moves, traps and leaving the start screen.
// KeptForTrap is a take-back that was agreed, but would have crossed a spent trap.
const (
	Opened Happening = iota
	Joined
	Left
	Played
	Resigned
	Offered
	Declined
	Withdrawn
	TakenBack
	KeptForTrap
	Restarted
	Rematched
	HintsSwitched
	ComputerSatDown
	Stopped
)

func newRoom(settings Settings) (*Room, error) {
	match, err := settings.Begin()
	if err != nil {
		return nil, err
	}
	return &Room{Match: match, Hints: settings.Hints, FromPosition: settings.Position != ""}, nil
}

// IsMaker reports whether somebody made the room.
func (r *Room) IsMaker(who string) bool { return r.maker.Is(person.Of(who)) }

// AllowHints is the maker's switch.
func (r *Room) AllowHints(who string, allowed bool) error {
	if !r.IsMaker(who) {
		return errNotMaker
	}
	if r.Hints != allowed {
		r.Hints = allowed
		r.note(HintsSwitched, r.SideOf(who))
	}
	return nil
}

func (r *Room) note(what Happening, by game.Side) {
	r.Last = Event{What: what, Side: by}
	if by != game.Nobody {
		r.Last.Name = r.Seats[by].Name
	}
}

// ParseCode reads the code of a room or class as it was typed: in any case,
// full-width or not, with spaces and hyphens. It gives "" for what can be neither.
func ParseCode(typed string) (parsed string, isClass bool) {
	parsed = code.Parse(typed)
	return parsed, code.IsClass(parsed)
}
