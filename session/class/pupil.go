package class

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/room"
)

// maxRollDigits is the length of the longest roll number.
const maxRollDigits = 6

var (
	errNoPupil   = game.Reason{Code: "refused.no_pupil"}
	errIsTeacher = game.Reason{Code: "refused.teacher_joins"}
)

// Pupil is a child in a class.
type Pupil struct {
	// Name is unique in the class, and never given out again.
	Name room.Name
	// Roll is ASCII digits, or "".
	Roll string

	device person.ID
}

// Pupil finds somebody among the pupils.
func (c *Class) Pupil(who string) (Pupil, bool) {
	if i := c.indexOf(who); i >= 0 {
		return c.Pupils[i], true
	}
	return Pupil{}, false
}

// Named finds a pupil who has not been removed.
func (c *Class) Named(name room.Name) (Pupil, bool) {
	if i := c.indexNamed(name); i >= 0 {
		return c.Pupils[i], true
	}
	return Pupil{}, false
}

func (c *Class) indexOf(who string) int {
	id := person.Of(who)
	return slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.device.Is(id) })
}

func (c *Class) indexNamed(name room.Name) int {
	return slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.Name == name })
}

// setRoll changes or clears a pupil's own roll number.
func (c *Class) setRoll(who, typed string) error {
	roll, err := parseRoll(typed)
	i := c.indexOf(who)
	switch {
	case err != nil:
		return err
	case i < 0:
		return errNoPupil
	}
	c.Pupils[i].Roll = roll
	return nil
}

// parseRoll takes digits only, so that nobody can write a name or a message on the wall.
func parseRoll(typed string) (string, error) {
	roll := strings.TrimSpace(norm.NFKC.String(typed))
	if len(roll) > maxRollDigits || strings.Trim(roll, "0123456789") != "" {
		return "", game.Reason{Code: "input.roll", N: maxRollDigits}
	}
	return roll, nil
}

// admit adds a pupil who is not in the class yet.
func (c *Class) admit(who, typedRoll string) (room.Name, error) {
	roll, err := parseRoll(typedRoll)
	switch {
	case who == "":
		return 0, room.ErrAnonymous
	case c.IsTeacher(who):
		return 0, errIsTeacher
	case c.DoorClosed:
		return 0, ErrDoorClosed
	case len(c.Pupils) >= maxPupils || c.joins >= maxJoins:
		return 0, game.Reason{Code: "refused.class_full", N: maxPupils}
	case err != nil:
		return 0, err
	}
	name := room.Name(c.joins)
	c.joins++
	c.Pupils = append(c.Pupils, Pupil{name, roll, person.Of(who)})
	c.WithdrawClaim(who)
	return name, nil
}

// Remove takes a pupil out of the class, and the computer finishes their game.
// While the door is open they can join again, as somebody new.
func (c *Class) Remove(who string, name room.Name) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if pupil, ok := c.Named(name); ok {
		c.depart(pupil, Removed)
		c.remove(name)
	}
	return nil
}

func (c *Class) remove(name room.Name) {
	c.Pupils = slices.DeleteFunc(c.Pupils, func(p Pupil) bool { return p.Name == name })
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.Name == name })
	if c.Playing() {
		round := c.round()
		round.games = slices.DeleteFunc(round.games, func(g pairing) bool {
			return c.indexNamed(g.players[game.First]) < 0 && c.indexNamed(g.players[game.Second]) < 0
		})
	}
}
