// Package room is a game between two people on different devices.
//
// People are known by "who", a secret from their session, of which a room keeps
// only a digest. A refusal is a game.Reason, and leaves the room as it was.
package room

import (
	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/person"
	"asobiban/session/internal/shared"
	"asobiban/session/play"
)

// The refusals that a caller may want to tell from the rest.
var (
	ErrNotFound = game.Reason{Code: "error.no_room"}
	ErrFull     = game.Reason{Code: "error.too_many_rooms"}
	// ErrStale is for a request made on a board that has changed since, as by a double click.
	ErrStale = play.ErrStale
	// ErrWatching is for somebody with no seat.
	ErrWatching = play.ErrWatching
	// ErrAnonymous is for an empty who.
	ErrAnonymous = game.Reason{Code: "error.anonymous"}
)

// Settings says what is played.
type Settings struct {
	// Game is a game's name. The empty Rules and Position are its usual ones.
	Game  string `cbor:"1,keyasint,omitzero"`
	Rules string `cbor:"2,keyasint,omitzero"`
	// Position may hold traps, so it is not for showing.
	Position string `cbor:"3,keyasint,omitzero"`
	// Hints is whether the players may use them, but for a side that NoHints names.
	Hints    bool          `cbor:"4,keyasint,omitzero"`
	NoHints  [2]bool       `cbor:"5,keyasint,omitzero"`
	Handicap game.Handicap `cbor:"6,keyasint,omitzero"`
	Time     play.Time     `cbor:"7,keyasint,omitzero"`
}

// Begin starts a match, or says what is wrong with the settings.
func (s Settings) Begin() (*game.Match, error) {
	r, err := newRoom(s, "")
	if err != nil {
		return nil, err
	}
	return r.Match, nil
}

// Room is one row of the store: a game in play, and the people around it. Its
// fields are for reading: change it only through its methods, inside Service.Update.
type Room struct {
	// Stamp gives Code and Version.
	shared.Stamp
	// Seats is indexed by side.
	Seats [2]Seat
	// Class is the code of the class whose board this is, or "".
	Class   string
	Pending Offer
	Last    Event

	// These four repeat what Game says. Match holds both sides' secrets, and
	// Hints is whether either player may use them.
	Match        *game.Match
	Revision     int
	Hints        bool
	FromPosition bool

	game    *play.Game
	maker   person.ID
	tenures [2]tenure
}

// newRoom gives a room with empty seats.
func newRoom(s Settings, class string) (*Room, error) {
	kind := games.Named(s.Game)
	if kind == nil {
		return nil, game.Reason{Code: "input.unknown_game"}
	}
	var seats [2]play.Seat
	for side := range seats {
		seats[side] = play.Seat{Empty: true, NoHints: !s.Hints || s.NoHints[side]}
	}
	g, err := play.New(policyFor(class), kind, s.Rules, play.Terms{Position: s.Position, Handicap: s.Handicap, Time: s.Time}, seats)
	if err != nil {
		return nil, err
	}
	r := &Room{game: g, Class: class}
	r.mirror()
	return r, nil
}

func policyFor(class string) play.Policy {
	if class != "" {
		return play.InClass
	}
	return play.InRoom
}

func (r *Room) mirror() {
	g := r.game
	r.Match, r.Revision, r.FromPosition = g.Match, int(g.Revision), g.Terms.Position != ""
	r.Hints = !g.Seats[game.First].NoHints || !g.Seats[game.Second].NoHints
}

// Game gives the room's game, for reading.
func (r *Room) Game() *play.Game { return r.game }

// View gives the game as somebody may see it.
func (r *Room) View(who string) play.View { return r.game.View(r.SideOf(who)) }

// IsMaker reports whether somebody made the room.
func (r *Room) IsMaker(who string) bool { return r.maker.Is(person.Of(who)) }
