package class

import (
	"slices"

	"asobiban/session/internal/person"
)

// Departure is why a device is no longer a pupil's. The numbers are stored.
type Departure uint8

// The departures. Moved means that the pupil carries on with another device.
const (
	NoDeparture Departure = iota
	Removed
	Moved
)

type departure struct {
	device person.ID
	why    Departure
}

// DepartureOf tells somebody who was a pupil why they are one no more.
func (c *Class) DepartureOf(who string) Departure {
	if _, joined := c.Pupil(who); joined {
		return NoDeparture
	}
	id := person.Of(who)
	for _, d := range slices.Backward(c.departures) {
		if d.device.Is(id) {
			return d.why
		}
	}
	return NoDeparture
}

func (c *Class) depart(p Pupil, why Departure) {
	c.departures = appendWithin(maxDepartures, c.departures, departure{p.device, why})
}
