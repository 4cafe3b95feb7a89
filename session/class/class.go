// Package class is a lesson: a teacher, pupils, and rounds of games in rooms.
//
// The class's own row says who plays whom, and each change to it is one save.
// The rooms follow from it, and whoever loads them completes what is missing,
// so a process may die at any point.
//
// People are known by "who", a secret from their session. A refusal is a
// game.Reason, and leaves the class as it was.
package class

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/internal/table"
	"asobiban/session/room"
)

// The limits of one class.
const (
	maxPupils = 200
	maxRounds = 50
	// maxJoins counts removed pupils too.
	maxJoins = 1000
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
	table.Stamp
	// Settings are for the next round.
	Settings room.Settings
	// Pupils are in the order in which they joined.
	Pupils []Pupil
	// Claims wait for the teacher's answer.
	Claims        []Claim
	Rounds        []Round
	DoorClosed    bool
	ShowStandings bool

	teachers   []person.ID
	departures []departure
	key        string
	// secret makes the boards' codes, and what the boards know the pupils by.
	secret string
	// joins, tickets and boards count all there have been, so that no name or number is used twice.
	joins, tickets, boards int
	deleted                bool
}

func newClass(who string, settings room.Settings) (*Class, error) {
	if who == "" {
		return nil, room.ErrAnonymous
	}
	c := &Class{teachers: []person.ID{person.Of(who)}, key: rand.Text(), secret: rand.Text()}
	return c, c.Configure(who, settings)
}

// IsTeacher reports whether somebody may do the teacher's actions.
func (c *Class) IsTeacher(who string) bool { return slices.ContainsFunc(c.teachers, person.Of(who).Is) }

// Key gives a teacher the secret for their private link, and anybody else "".
// It does not belong on the projected page.
func (c *Class) Key(who string) string {
	if !c.IsTeacher(who) {
		return ""
	}
	return c.key
}

// Restore makes somebody who has the key a teacher too.
func (c *Class) Restore(who, key string) error {
	switch {
	case who == "":
		return room.ErrAnonymous
	case subtle.ConstantTimeCompare([]byte(key), []byte(c.key)) != 1:
		return ErrWrongKey
	case !c.IsTeacher(who):
		c.teachers = appendWithin(maxTeacherDevices, c.teachers, person.Of(who))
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
	settings.Rules, settings.Position = match.Rules().Name, match.Record().Start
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
