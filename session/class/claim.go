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
	case i == c.indexOf(who) || claimed && earlier.Name == name:
		return nil
	}
	c.WithdrawClaim(who)
	c.tickets++
	c.Claims = appendWithin(maxClaims, c.Claims, Claim{c.tickets, name, person.Of(who)})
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
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.Name == approved.Name })
	if double := slices.IndexFunc(c.Pupils, func(p Pupil) bool {
		return p.device == approved.device && p.Name != approved.Name
	}); double >= 0 {
		c.remove(c.Pupils[double].Name)
	}
	pupil := &c.Pupils[c.indexNamed(approved.Name)]
	c.depart(*pupil, Moved)
	pupil.device = approved.device
	return nil
}

// Reject drops a claim.
func (c *Class) Reject(who string, ticket int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.Ticket == ticket })
	return nil
}
