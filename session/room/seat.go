package room

import (
	"math/rand/v2"

	"asobiban/game"
	"asobiban/session/internal/person"
)

var (
	errSeatsTaken = game.Reason{Code: "refused.seats_taken"}
	errInClass    = game.Reason{Code: "refused.in_class"}
)

// Seat is one side's place at the board.
type Seat struct {
	// Name means nothing where no person sits.
	Name Name
	// Computer is the level at which the computer plays this side, or 0.
	Computer int

	id person.ID
}

// Free reports whether the seat can be taken.
func (s Seat) Free() bool { return s.id == "" && s.Computer == 0 }

// SideOf gives the side that somebody plays, or Nobody for a watcher.
func (r *Room) SideOf(who string) game.Side {
	id := person.Of(who)
	for side, seat := range r.Seats {
		if seat.id.Is(id) {
			return game.Side(side)
		}
	}
	return game.Nobody
}

// CanJoin reports whether Join would give somebody a seat.
func (r *Room) CanJoin(who string) bool {
	return r.Class == "" && r.SideOf(who) == game.Nobody && (r.Seats[game.First].Free() || r.Seats[game.Second].Free())
}

// Join takes a free seat. It does nothing for somebody who has one.
func (r *Room) Join(who string) error {
	switch {
	case who == "":
		return ErrAnonymous
	case r.SideOf(who) != game.Nobody:
		return nil
	case r.Class != "":
		return errInClass
	case !r.CanJoin(who):
		return errSeatsTaken
	}
	side := game.First
	if !r.Seats[side].Free() {
		side = game.Second
	}
	r.Seats[side] = Seat{Name: r.unusedName(), id: person.Of(who)}
	r.note(Joined, side)
	return nil
}

// unusedName differs from the opponent's, and from that of whoever left the seat.
func (r *Room) unusedName() Name {
	for {
		if name := Name(rand.N(len(animals))); name != r.Seats[game.First].Name && name != r.Seats[game.Second].Name {
			return name
		}
	}
}

// Leave frees somebody's seat, and keeps the game for whoever takes it. It does
// nothing for a watcher.
func (r *Room) Leave(who string) error {
	side := r.SideOf(who)
	switch {
	case r.Class != "":
		return errInClass
	case side != game.Nobody:
		r.Seats[side].id, r.Pending = "", Offer{}
		r.note(Left, side)
	}
	return nil
}
