package class

import (
	"slices"

	"asobiban/game"
	"asobiban/session/room"
)

// FixedPair is two pupils whom the teacher has chosen for their next game.
type FixedPair struct {
	// Players is indexed by side.
	Players  [2]room.Name  `cbor:"1,keyasint"`
	Handicap game.Handicap `cbor:"2,keyasint,omitzero"`
}

// Fixed lists the pairs that wait for their game.
func (c *Class) Fixed() []FixedPair { return c.own.Fixed }

// Fix makes two pupils each other's next opponents.
func (c *Class) Fix(who string, pair FixedPair) error {
	first, second := pair.Players[game.First], pair.Players[game.Second]
	if err := c.checkTwo(who, first, second); err != nil {
		return err
	}
	if _, err := (room.Settings{Game: c.Settings.Game, Handicap: pair.Handicap}).Begin(); err != nil {
		return err
	}
	c.unfix(first)
	c.unfix(second)
	c.own.Fixed = append(c.own.Fixed, pair)
	return nil
}

// Unfix leaves a pupil, and her chosen opponent, to the pairing again.
func (c *Class) Unfix(who string, name room.Name) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	c.unfix(name)
	return nil
}

func (c *Class) unfix(name room.Name) {
	c.own.Fixed = slices.DeleteFunc(c.own.Fixed, func(fixed FixedPair) bool { return slices.Contains(fixed.Players[:], name) })
}

func (c *Class) checkTwo(who string, a, b room.Name) error {
	for _, name := range [...]room.Name{a, b} {
		if _, err := c.pupilFor(who, name); err != nil {
			return err
		}
	}
	if a == b {
		return game.Reason{Code: "refused.same_pupil"}
	}
	return nil
}

// seatFixed starts the game of each fixed pair among some pupils, and gives the others.
func (c *Class) seatFixed(pupils []*record, strengths map[room.Name]int) []*record {
	for _, fixed := range slices.Clone(c.own.Fixed) {
		two := fixed.Players
		others := slices.DeleteFunc(slices.Clone(pupils), func(r *record) bool { return slices.Contains(two[:], r.name) })
		if len(others) == len(pupils)-2 {
			pupils = others
			c.unfix(two[game.First])
			g := pairing{Players: two, Handicap: fixed.Handicap}
			if c.round().Settings.Position != "" {
				g.Handicap = game.Handicap{}
			} else if g.Handicap.Size == 0 && c.round().Plan.Handicaps {
				g.Handicap = suggestHandicap(strengths[two[game.First]] - strengths[two[game.Second]])
			}
			c.addGame(g)
		}
	}
	return pupils
}
