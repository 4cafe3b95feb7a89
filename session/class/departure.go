package class

import (
	"slices"

	"asobiban/session/internal/person"
)

// Departure is why a device is no longer a pupil's. The numbers are stored.
type Departure uint8

// The departures. Moved means that the pupil carries on with another device,
// Refused that the teacher turned down a claim, and Freed that she freed the seat.
const (
	NoDeparture Departure = iota
	Removed
	Moved
	Refused
	Freed
)

type departure struct {
	Device person.ID `cbor:"1,keyasint"`
	Why    Departure `cbor:"2,keyasint"`
}

// DepartureOf tells somebody who was a pupil why they are one no more.
func (c *Class) DepartureOf(who string) Departure {
	if _, joined := c.Pupil(who); joined {
		return NoDeparture
	}
	id := person.Of(who)
	for _, d := range slices.Backward(c.own.Departures) {
		if d.Device.Is(id) {
			return d.Why
		}
	}
	return NoDeparture
}

// WasRefused reports whether a pupil's device asked for another's seat, and was turned down.
func (c *Class) WasRefused(p Pupil) bool {
	return slices.Contains(c.own.Departures, departure{p.seat.Device, Refused})
}

func (c *Class) depart(device person.ID, why Departure) {
	if device != "" {
		c.forgetDeparture(device)
		c.own.Departures = appendWithin(maxDepartures, c.own.Departures, departure{device, why})
	}
}

func (c *Class) forgetDeparture(device person.ID) {
	c.own.Departures = slices.DeleteFunc(c.own.Departures, func(d departure) bool { return d.Device == device })
}
