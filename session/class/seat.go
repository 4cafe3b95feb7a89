package class

import (
	"slices"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/room"
)

// seat is what a pupil has for the length of a meeting.
type seat struct {
	Device person.ID `cbor:"1,keyasint,omitzero"`
	// Ticket shows on the device and to the teacher, who thus finds who took an animal.
	Ticket int       `cbor:"2,keyasint,omitzero"`
	SatOut bool      `cbor:"3,keyasint,omitzero"`
	Vote   game.Move `cbor:"4,keyasint,omitzero"`
}

// Seated reports whether a device has the pupil's seat.
func (p Pupil) Seated() bool { return p.seat.Device != "" }

// Ticket is the number that shows on the pupil's device, or 0.
func (p Pupil) Ticket() int { return p.seat.Ticket }

// SatOut reports whether the teacher keeps the pupil out of today's games.
func (p Pupil) SatOut() bool { return p.seat.SatOut }

// Take gives a free seat to a device that has none, and marks the pupil present.
// It works with the door closed.
func (c *Class) Take(who string, name room.Name) error {
	switch i, own := c.indexNamed(name), c.indexOf(who); {
	case who == "":
		return room.ErrAnonymous
	case c.IsTeacher(who):
		return errIsTeacher
	case i < 0:
		return errNoPupil
	case !c.Meeting():
		return ErrNoMeeting
	case own == i:
		return nil
	case own >= 0:
		return game.Reason{Code: "refused.has_seat"}
	case c.Pupils[i].Seated():
		return game.Reason{Code: "refused.animal_taken"}
	default:
		c.sit(&c.Pupils[i], person.Of(who), 0)
		return nil
	}
}

// Free takes a seat from the wrong child. Any game waits for the right one.
func (c *Class) Free(who string, name room.Name) error {
	pupil, err := c.pupilFor(who, name)
	if err == nil && pupil.Seated() {
		c.depart(pupil.seat.Device, Freed)
		pupil.seat = seat{}
		pupil.attendance.mark(false)
	}
	return err
}

// SitOut keeps a pupil out of today's games, or lets her back in.
func (c *Class) SitOut(who string, name room.Name, out bool) error {
	pupil, err := c.pupilFor(who, name)
	if err != nil {
		return err
	}
	if pupil.seat.SatOut = out; out {
		c.leaving = append(c.leaving, name)
	} else {
		c.arriving = append(c.arriving, name)
	}
	return nil
}

// sit draws a ticket unless it is given one.
func (c *Class) sit(p *Pupil, device person.ID, ticket int) {
	if ticket == 0 && c.own.Meetings.Turn > 0 {
		c.own.Tickets++
		ticket = c.own.Tickets
	}
	p.seat.Device, p.seat.Ticket = device, ticket
	p.attendance.mark(true)
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.device == device })
	c.forgetDeparture(device)
	c.arriving = append(c.arriving, p.Name)
}

// unseat is for a pupil whose device is now somebody else's.
func (c *Class) unseat(p *Pupil) {
	p.seat = seat{}
	c.leaving = append(c.leaving, p.Name)
}

// present reports whether a pupil may be given a game.
func (c *Class) present(p Pupil) bool {
	return p.Seated() && !p.SatOut() && (c.isNear == nil || c.isNear(p))
}
