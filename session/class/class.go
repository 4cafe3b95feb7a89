// Package class is a teacher, her pupils, and their meetings over a school year.
//
// The class's own row says who plays whom, and each change to it is one save.
// A new game's room is made before that save, so a refusal changes nothing.
// Whoever loads a room brings it into line with the class, so a process may die
// at any point. Old rounds move out to rows of their own, which only reports read.
//
// People are known by "who", a secret from their session. A refusal is a
// game.Reason, and leaves the class as it was.
package class

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"time"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/internal/shared"
	"asobiban/session/room"
)

// The limits of one class.
const (
	maxPupils = 200
	maxRounds = 1000
	// maxGames is for one round, of free play above all.
	maxGames = 1500
	// maxNames counts the names given out or passed over, removed pupils' too.
	maxNames = 20_000
	// maxOwnClasses is how many one browser may have opened at a time.
	maxOwnClasses = 50
	// maxTeacherDevices, maxClaims and maxDepartures drop the oldest to admit another.
	maxTeacherDevices = 8
	maxClaims         = 50
	maxDepartures     = 50
)

// The refusals that a caller may want to tell from the rest.
var (
	ErrNotFound   = game.Reason{Code: "error.no_class"}
	ErrFull       = game.Reason{Code: "error.too_many_classes"}
	ErrNotTeacher = game.Reason{Code: "refused.not_teacher"}
	ErrDoorClosed = game.Reason{Code: "refused.door_closed"}
	ErrWrongKey   = game.Reason{Code: "refused.teacher_key"}
)

// Class is one row of the store. Its fields are for reading: change it only
// through its methods, inside Service.Update.
type Class struct {
	// Stamp gives Code and Version.
	shared.Stamp
	// Settings are for the next round.
	Settings room.Settings
	// Pupils are in the order in which they joined.
	Pupils []Pupil
	// Claims wait for the teacher's answer.
	Claims []Claim
	// Rounds has an entry for each round. Those that have moved out to the
	// history are blank, except in a class from Service.WithHistory.
	Rounds        []Round
	DoorClosed    bool
	ShowStandings bool
	// Plan is for the next round, as Settings is.
	Plan       Plan
	Tournament Tournament
	Activity   Activity
	Assignment Assignment

	own private
	// now and isNear are what Service.Update knows of the world. Without them
	// no time passes, and everybody is connected.
	now    time.Time
	isNear func(Pupil) bool
	// leaving and arriving are pupils whom this change takes out of the round or
	// brings into it. That needs their rooms, so Service.Update carries it out.
	leaving, arriving []room.Name
	// mistaken are pupils who go if it turns out that they have never played:
	// the child joined anew where she should have asked for her seat.
	mistaken []room.Name
}

// private is what a class stores and does not show.
type private struct {
	Teachers []person.ID `cbor:"1,keyasint"`
	Key      string      `cbor:"2,keyasint"`
	// Secret makes the boards' codes, and what boards and cards know the pupils by.
	Secret     string      `cbor:"3,keyasint"`
	Departures []departure `cbor:"4,keyasint,omitempty"`
	// Names, Tickets and Boards count all there have been, so that none is used twice.
	Names   int  `cbor:"5,keyasint,omitzero"`
	Tickets int  `cbor:"6,keyasint,omitzero"`
	Boards  int  `cbor:"7,keyasint,omitzero"`
	Deleted bool `cbor:"8,keyasint,omitzero"`
	// OldBoards is how many boards were made in format 1, whose codes have no salt.
	OldBoards int `cbor:"9,keyasint,omitzero"`
	// Archived is how many rounds have moved out to the history.
	Archived int `cbor:"10,keyasint,omitzero"`
	// Used is when the class was last used, to within an hour. Due is when it
	// next changes by itself, or 0. Both are Unix times.
	Used     int64       `cbor:"11,keyasint,omitzero"`
	Due      int64       `cbor:"12,keyasint,omitzero"`
	Meetings meetings    `cbor:"13,keyasint,omitzero"`
	Answers  []Answer    `cbor:"14,keyasint,omitempty"`
	Fixed    []FixedPair `cbor:"15,keyasint,omitempty"`
}

func newClass(who string, settings room.Settings) (*Class, error) {
	if who == "" {
		return nil, room.ErrAnonymous
	}
	c := &Class{own: private{Teachers: []person.ID{person.Of(who)}, Key: rand.Text(), Secret: rand.Text()}}
	return c, c.Configure(who, settings)
}

// IsTeacher reports whether somebody may do the teacher's actions.
func (c *Class) IsTeacher(who string) bool {
	return slices.ContainsFunc(c.own.Teachers, person.Of(who).Is)
}

// Key gives a teacher the secret for their private link, and anybody else "".
// It does not belong on the projected page.
func (c *Class) Key(who string) string {
	if !c.IsTeacher(who) {
		return ""
	}
	return c.own.Key
}

// Restore makes somebody who has the key a teacher too. A pupil who sat at that
// device loses her seat, and nothing else.
func (c *Class) Restore(who, key string) error {
	switch {
	case who == "":
		return room.ErrAnonymous
	case subtle.ConstantTimeCompare([]byte(key), []byte(c.own.Key)) != 1:
		return ErrWrongKey
	case !c.IsTeacher(who):
		c.own.Teachers = appendWithin(maxTeacherDevices, c.own.Teachers, person.Of(who))
		c.WithdrawClaim(who)
		if i := c.indexOf(who); i >= 0 {
			c.unseat(&c.Pupils[i])
		}
	}
	return nil
}

// Configure sets what the next round plays. A round under way keeps its own settings.
func (c *Class) Configure(who string, settings room.Settings) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	match, err := settings.Begin()
	if err != nil {
		return err
	}
	if match.Outcome().Over() {
		return game.Reason{Code: "position.finished"}
	}
	if settings.Rules = match.Rules().Name; settings.Position != "" {
		settings.Position = match.Record().Start
	}
	c.Settings = settings
	return nil
}

// CloseDoor keeps new pupils out, or lets them in again.
func (c *Class) CloseDoor(who string, closed bool) error { return c.set(who, &c.DoorClosed, closed) }

// RevealStandings shows or hides the standings.
func (c *Class) RevealStandings(who string, shown bool) error {
	return c.set(who, &c.ShowStandings, shown)
}

func (c *Class) set(who string, flag *bool, value bool) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	*flag = value
	return nil
}

// appendWithin drops the oldest item if the list would grow past most.
func appendWithin[T any](most int, list []T, item T) []T {
	return append(list[max(0, len(list)+1-most):], item)
}
