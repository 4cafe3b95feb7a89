package class

import (
	"math/rand/v2"
	"slices"
	"testing"

	"asobiban/game"
	"asobiban/session/internal/want"
	"asobiban/session/room"
)

// tournaments plays classes of every usual size with random results, and calls
// check after each pairing with what was known before it.
func tournaments(t *testing.T, rounds int, check func(t *testing.T, c *Class, before []*record)) {
	for size := 1; size <= 45; size++ {
		for seed := range uint64(3) {
			c, rng := classOf(t, size), rand.New(rand.NewPCG(seed, uint64(size)))
			for round := range rounds {
				before := c.records()
				want.Err(t, c.beginRound(rng), nil)
				if check(t, c, before); t.Failed() {
					t.Fatalf("with %d pupils and seed %d, in round %d", size, seed, round+1)
				}
				for i := range c.games() {
					c.games()[i].Result = []game.Result{game.FirstWins, game.SecondWins, game.FirstWins, game.SecondWins, game.Draw}[rng.IntN(5)]
				}
			}
		}
	}
}

func TestEveryPupilPlaysExactlyOneGameARound(t *testing.T) {
	tournaments(t, 6, func(t *testing.T, c *Class, _ []*record) {
		var seated, wanted []room.Name
		for _, g := range c.games() {
			seated = append(seated, g.Players[:]...)
		}
		for _, p := range c.Pupils {
			wanted = append(wanted, p.Name)
		}
		if len(wanted)%2 == 1 {
			wanted = append(wanted, computer)
		}
		slices.Sort(wanted)
		if slices.Sort(seated); !slices.Equal(seated, wanted) {
			t.Errorf("seated %v", seated)
		}
	})
}

func TestNobodyMeetsTwiceBeforeMeetingHalfTheClass(t *testing.T) {
	tournaments(t, 12, func(t *testing.T, c *Class, before []*record) {
		for _, g := range c.games() {
			if len(c.Rounds) <= len(c.Pupils)/2 && before[c.indexNamed(g.Players[0])].Met.count(g.Players[1]) > 0 {
				t.Errorf("%v meet again", g.Players)
			}
		}
	})
}

func TestFourPupilsAllMeetInThreeRounds(t *testing.T) {
	tournaments(t, 3, func(t *testing.T, c *Class, _ []*record) {
		if len(c.Pupils) == 4 && len(slices.Compact(slices.Sorted(slices.Values([]rune(c.records()[0].Met))))) != len(c.Rounds) {
			t.Error("there was a repeat")
		}
	})
}

func TestNobodyGetsTheComputerTwiceBeforeEverybodyHas(t *testing.T) {
	tournaments(t, 8, func(t *testing.T, c *Class, _ []*record) {
		var counts []int
		for _, r := range c.records() {
			counts = append(counts, r.Computer)
		}
		if slices.Max(counts)-slices.Min(counts) > 1 {
			t.Errorf("games against the computer: %v", counts)
		}
	})
}

func TestNobodyGetsTheComputerTwiceRunning(t *testing.T) {
	for seed := range uint64(20) {
		c := classOf(t, 3)
		c.Pupils[0].past.Computer, c.Pupils[1].past.Computer = 5, 5 // The third has only just joined.
		c.Rounds = []Round{decided(played(0, 1, game.Draw), played(name(2), computer, game.SecondWins))}
		want.Err(t, c.beginRound(rand.New(rand.NewPCG(seed, 0))), nil)
		want.Equal(t, "the computer's side in her game", c.latestGame(name(2)).sideOf(computer), game.Nobody)
	}
}

func TestNobodyMovesFirstOrSecondThreeTimesMoreThanTheOther(t *testing.T) {
	tournaments(t, 8, func(t *testing.T, c *Class, _ []*record) {
		for _, r := range c.records() {
			if len(c.Rounds) <= len(c.Pupils)/2 && (r.Firsts > 2 || r.Firsts < -2) {
				t.Errorf("pupil %d is %d ahead", r.name, r.Firsts)
			}
		}
	})
}

func TestLikePlaysLike(t *testing.T) {
	var gaps, randomGaps int
	tournaments(t, 5, func(_ *testing.T, c *Class, before []*record) {
		if len(c.Pupils) < 20 {
			return
		}
		gap := func(a, b room.Name) int {
			lead := before[c.indexNamed(a)].points() - before[c.indexNamed(b)].points()
			return max(lead, -lead)
		}
		for i, g := range c.games()[:len(c.Pupils)/2] {
			gaps += gap(g.Players[0], g.Players[1])
			randomGaps += gap(name(2*i), name(2*i+1))
		}
	})
	if gaps*5 > randomGaps {
		t.Errorf("opponents are %d points apart in all, against %d when paired by name", gaps, randomGaps)
	}
}
