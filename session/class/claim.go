package class

import (
	"slices"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/room"
)

// Claim is a device asking to carry on as a pupil whose own device has died.
// It holds no secret: the teacher sees the ticket on the child's screen, and
// approves the one with the same number.
type Claim struct {
	Ticket int
	Name   room.Name

	device person.ID
}

// Claim asks for a pupil's place, in place of any earlier claim. It works with
// the door closed, and for a child who has already joined again as somebody new.
func (c *Class) Claim(who string, name room.Name) error {
	i := c.indexNamed(name)
	earlier, claimed := c.ClaimOf(who)
	switch {
	case who == "":
		return room.ErrAnonymous
	case c.IsTeacher(who):
		return errIsTeacher
	case i < 0:
		return errNoPupil
	case !c.Meeting():
		return ErrNoMeeting
	case i == c.indexOf(who) || claimed && earlier.Name == name:
		return nil
	}
	c.WithdrawClaim(who)
	c.forgetDeparture(person.Of(who))
	c.own.Tickets++
	c.Claims = appendWithin(maxClaims, c.Claims, Claim{c.own.Tickets, name, person.Of(who)})
	return nil
}

// ClaimOf finds somebody's waiting claim.
func (c *Class) ClaimOf(who string) (Claim, bool) {
	id := person.Of(who)
	for _, claim := range c.Claims {
		if claim.device.Is(id) {
			return claim, true
		}
	}
	return Claim{}, false
}

// WithdrawClaim drops somebody's own claim, if they have one.
func (c *Class) WithdrawClaim(who string) {
	id := person.Of(who)
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.device.Is(id) })
}

// Answer is a claim that the teacher has dealt with. It keeps its place on her
// page, so that the next claim does not move under her finger.
type Answer struct {
	Ticket  int       `cbor:"1,keyasint"`
	Name    room.Name `cbor:"2,keyasint"`
	Allowed bool      `cbor:"3,keyasint,omitzero"`
}

// Answers lists the claims answered since the last round or meeting began.
func (c *Class) Answers() []Answer { return c.own.Answers }

// Holder gives the pupil whose seat a claim's device has now. Approving frees that seat.
func (c *Class) Holder(claim Claim) (Pupil, bool) {
	if i := c.indexAt(claim.device); i >= 0 && c.Pupils[i].Name != claim.Name {
		return c.Pupils[i], true
	}
	return Pupil{}, false
}

// Approve moves a pupil, with their game and results, to the claim's device.
// The old device loses its place.
func (c *Class) Approve(who string, ticket int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	i := slices.IndexFunc(c.Claims, func(claim Claim) bool { return claim.Ticket == ticket })
	if i < 0 || c.indexNamed(c.Claims[i].Name) < 0 {
		return game.Reason{Code: "refused.no_claim"}
	}
	approved := c.Claims[i]
	for _, claim := range slices.Clone(c.Claims) {
		if claim.Name == approved.Name {
			c.answer(claim, claim == approved)
		}
	}
	if holder, ok := c.Holder(approved); ok {
		c.unseat(&c.Pupils[c.indexNamed(holder.Name)])
		c.mistaken = append(c.mistaken, holder.Name)
	}
	pupil := &c.Pupils[c.indexNamed(approved.Name)]
	c.depart(pupil.seat.Device, Moved)
	c.sit(pupil, approved.device, ticket)
	return nil
}

// Reject turns down a claim.
func (c *Class) Reject(who string, ticket int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if i := slices.IndexFunc(c.Claims, func(claim Claim) bool { return claim.Ticket == ticket }); i >= 0 {
		c.answer(c.Claims[i], false)
	}
	return nil
}

func (c *Class) answer(claim Claim, allowed bool) {
	c.Claims = slices.DeleteFunc(c.Claims, func(other Claim) bool { return other == claim })
	c.own.Answers = appendWithin(maxClaims, c.own.Answers, Answer{claim.Ticket, claim.Name, allowed})
	if !allowed {
		c.depart(claim.device, Refused)
	}
}
