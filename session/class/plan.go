package class

import (
	"math/rand/v2"
	"slices"
	"time"

	"asobiban/game"
	"asobiban/session/room"
)

// maxMinutes is the longest round timer.
const maxMinutes = 120

// Plan says how a round is run, as room.Settings says what is played.
type Plan struct {
	// Free pairs finishers again at once, until the teacher stops the round.
	Free bool `cbor:"1,keyasint,omitzero"`
	// Handicaps lets the stronger of two pupils give the odds that their results suggest.
	Handicaps bool `cbor:"2,keyasint,omitzero"`
	// Minutes stops the round by itself, unless it is 0.
	Minutes int `cbor:"3,keyasint,omitzero"`
	// CountExercise puts a round from a set position in the standings.
	CountExercise bool `cbor:"4,keyasint,omitzero"`
}

// SetPlan says how the next round is run.
func (c *Class) SetPlan(who string, plan Plan) error {
	switch {
	case !c.IsTeacher(who):
		return ErrNotTeacher
	case plan.Minutes < 0 || plan.Minutes > maxMinutes:
		return game.Reason{Code: "input.minutes", N: maxMinutes}
	}
	c.Plan = plan
	return nil
}

// Fixed lists the pairs that the teacher has chosen for their next game.
func (c *Class) Fixed() [][2]room.Name { return c.own.Fixed }

// Fix makes two pupils each other's next opponents, with first to begin.
func (c *Class) Fix(who string, first, second room.Name) error {
	if err := c.checkTwo(who, first, second); err != nil {
		return err
	}
	c.unfix(first)
	c.unfix(second)
	c.own.Fixed = append(c.own.Fixed, [2]room.Name{first, second})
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
	c.own.Fixed = slices.DeleteFunc(c.own.Fixed, func(two [2]room.Name) bool { return slices.Contains(two[:], name) })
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

// beginRound pairs everybody who is present. Any round before has stopped.
func (c *Class) beginRound(rng *rand.Rand) error {
	present := slices.DeleteFunc(c.records(), func(r *record) bool { return !c.present(r.pupil) })
	switch {
	case len(c.Pupils) == 0:
		return game.Reason{Code: "refused.no_pupils"}
	case len(present) == 0:
		return game.Reason{Code: "refused.nobody_present"}
	case len(c.Rounds) >= maxRounds:
		return game.Reason{Code: "refused.last_round", N: maxRounds}
	case c.TournamentOver():
		return game.Reason{Code: "refused.tournament_over"}
	}
	round := Round{Settings: c.Settings, Plan: c.Plan}
	if c.Tournament.Open {
		round.Plan.Free, round.Plan.CountExercise = false, true
	}
	if round.Plan.Minutes > 0 {
		round.state.Ends = c.now.Add(time.Duration(round.Plan.Minutes) * time.Minute).Unix()
	}
	c.setLevels(present, round.Plan.Free)
	c.Rounds, c.own.Answers, c.ShowStandings = append(c.Rounds, round), nil, false
	c.endActivity()
	strengths := strengthsOf(present)
	for _, players := range pair(c.seatFixed(present, strengths), rng) {
		c.addGame(players, strengths)
	}
	return nil
}

// seatFixed starts the game of each fixed pair among some pupils, and gives the others.
func (c *Class) seatFixed(pupils []*record, strengths map[room.Name]int) []*record {
	for _, two := range slices.Clone(c.own.Fixed) {
		others := slices.DeleteFunc(slices.Clone(pupils), func(r *record) bool { return slices.Contains(two[:], r.name) })
		if len(others) == len(pupils)-2 {
			pupils = others
			c.unfix(two[game.First])
			c.addGame(two, strengths)
		}
	}
	return pupils
}

// addGame adds to the latest round, unless that is full.
func (c *Class) addGame(players [2]room.Name, strengths map[room.Name]int) {
	round := c.round()
	if len(round.games) >= maxGames {
		return
	}
	g := pairing{Board: c.own.Boards, Salt: 1 + rand.Uint32N(1<<31-1), Players: players}
	if round.Plan.Handicaps && round.Settings.Position == "" && g.sideOf(computer) == game.Nobody {
		g.Handicap, g.Giver = suggestHandicap(strengths[players[game.First]] - strengths[players[game.Second]])
	}
	c.own.Boards++
	round.games = append(round.games, g)
}

// dropEmptyGames forgets the games under way that no pupil is left in.
func (c *Class) dropEmptyGames() {
	if c.Playing() {
		c.round().games = slices.DeleteFunc(c.round().games, func(g pairing) bool {
			return c.indexNamed(g.Players[game.First]) < 0 && c.indexNamed(g.Players[game.Second]) < 0
		})
	}
}
