package class

import (
	"math/rand/v2"
	"slices"

	"asobiban/game"
	"asobiban/session/room"
)

// The waits of free play, in seconds from the end of a game.
const (
	// breather lets a child see how her game ended.
	breather = 4
	// patience is how long she waits for somebody new, before she gets the same
	// opponent again or the computer.
	patience = 20
)

func (c *Class) inFreePlay() bool { return c.Playing() && c.round().Plan.Free }

// pairFinishers gives new games to those in free play who have none, each with
// somebody near their strength. It gives the Unix time at which to try again, or 0.
func (c *Class) pairFinishers(rng *rand.Rand) (due int64) {
	if !c.inFreePlay() || c.Activity.Kind != NoActivity {
		return 0
	}
	now, waited := c.now.Unix(), map[room.Name]int64{}
	busy := false
	idle := slices.DeleteFunc(c.records(), func(r *record) bool {
		switch g := c.latestGame(r.name); {
		case !c.present(r.pupil):
			return true
		case g == nil:
			waited[r.name] = patience
		case g.Result == game.Ongoing:
			busy = true
			return true
		case now < g.Ended+breather && now >= g.Ended:
			due, busy = sooner(due, g.Ended+breather), true
			return true
		default:
			waited[r.name] = max(now-g.Ended, g.Ended-now) // The clock may have been set back.
		}
		return false
	})
	strengths := strengthsOf(idle)
	idle = slices.DeleteFunc(c.seatFixed(idle, strengths), c.awaitsPartner)
	c.setLevels(idle, true)
	last := map[room.Name]tally{}
	for _, r := range idle {
		// Over a long afternoon strength matters more than who has met whom.
		recent := []rune(r.Met)
		r.Met = opponents(recent[max(len(recent)-1, 0):])
		last[r.name] = r.tally
	}
	for _, players := range pair(idle, rng) {
		name, other := players[game.First], players[game.Second]
		again := last[name].justMet(other) == 1
		switch {
		case busy && again && other == computer:
		case busy && (again || other == computer) && waited[name] < patience:
			due = sooner(due, now+patience-waited[name])
		default:
			c.addGame(c.withOdds(players, strengths))
		}
	}
	return due
}

// awaitsPartner reports whether a pupil is fixed to play somebody who will soon be free.
func (c *Class) awaitsPartner(r *record) bool {
	return slices.ContainsFunc(c.own.Fixed, func(fixed FixedPair) bool {
		two := fixed.Players
		first, _ := c.Named(two[game.First])
		second, _ := c.Named(two[game.Second])
		return slices.Contains(two[:], r.name) && c.present(first) && c.present(second)
	})
}

// sooner takes Unix times, of which 0 is never.
func sooner(a, b int64) int64 {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}
