package class

import (
	"testing"

	"asobiban/session/internal/want"
)

func TestADeviceLearnsWhyItIsNoLongerAPupils(t *testing.T) {
	l := pairedMeeting(t, 3)
	l.update(func(c *Class) error { return c.Remove(teacher, 0) })
	l.update(func(c *Class) error { return c.Claim("spare tablet", 1) })
	l.update(func(c *Class) error { return c.Approve(teacher, 1) })
	l.step(l.Load(t.Context(), l.c.Code))
	for who, why := range map[string]Departure{pupil(0): Removed, pupil(1): Moved, pupil(2): NoDeparture, "spare tablet": NoDeparture, "": NoDeparture} {
		want.Equal(t, "the departure of "+who, l.c.DepartureOf(who), why)
	}
	l.join(0)
	want.Equal(t, "the departure after joining again", l.c.DepartureOf(pupil(0)), NoDeparture)
}
