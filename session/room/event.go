package room

import (
	"time"

	"asobiban/game"
)

// Event is the latest thing that happened in a room.
type Event struct {
	What Happening `cbor:"1,keyasint"`
	// Side and Name are whose doing it was. For an offer that was agreed or
	// proved impossible, they are the one who made it.
	Side game.Side `cbor:"2,keyasint"`
	Name Name      `cbor:"3,keyasint"`
}

// Happening is a kind of Event. The numbers are stored.
type Happening uint8

// The happenings. Played covers moves, traps and leaving the start screen.
// KeptForTrap is a take-back that was agreed, but would have crossed a spent
// trap. Freed is an abandoned seat that somebody else opened up.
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
	Drawn
	TimedOut
	Freed
	Resumed
)

// Idle is how long ago either player last did anything.
func (r *Room) Idle() time.Duration {
	return time.Since(time.Unix(max(r.tenures[game.First].acted, r.tenures[game.Second].acted), 0))
}

// note follows every change to a room.
func (r *Room) note(what Happening, by game.Side) {
	r.mirror()
	r.Last = Event{What: what, Side: by}
	if by != game.Nobody {
		r.Last.Name, r.tenures[by].acted = r.Seats[by].Name, time.Now().Unix()
	}
}

// follow notes what the game has done, if it did anything. A change to the
// board also drops any offer, which was about the board before.
func (r *Room) follow(what Happening, by game.Side, err error) error {
	if err == nil && int(r.game.Revision) != r.Revision {
		r.Pending = Offer{}
		r.note(what, by)
	}
	return err
}
