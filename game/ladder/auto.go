// Package ladder finds a fair game from recent results: the computer's step
// that suits a player, and the handicap that evens out two players.
package ladder

import "asobiban/game/internal/skill"

const (
	// firstStep is gentle, since a first game should not be a beating.
	firstStep = 3
	// A newcomer who keeps winning climbs by leaps, and by strides until she has played placingGames.
	leap, stride, placingGames = 4, 2, 5
	// After a run of equal results this long, she moves by strides again.
	longRun = 3
)

// Result is how a game went for one player.
type Result int

// The results.
const (
	Lost Result = iota - 1
	Drew
	Won
)

// Game is a finished game against the computer.
type Game struct {
	Step int
	// Auto is set where Next chose the step, and not the player.
	Auto   bool
	Result Result
}

// Next picks the step for a player's next game from her recent ones, oldest
// first. A win moves her up and a loss down, so she wins about half.
func Next(recent []Game) int {
	next, run := firstStep, 0
	for i, g := range recent {
		if run++; i > 0 && g.Result != recent[i-1].Result {
			run = 1
		}
		distance := 1
		switch {
		case i < placingGames && run == i+1 && g.Result == Won:
			distance = leap
		case i < placingGames || run >= longRun:
			distance = stride
		}
		// Losing to a giant that she chose, or beating a baby, says nothing new.
		switch {
		case g.Auto:
			next = g.Step + int(g.Result)*distance
		case g.Result == Won:
			next = max(next, g.Step+1)
		case g.Result == Lost:
			next = min(next, g.Step-1)
		}
		next = min(max(next, 1), skill.Steps)
	}
	return next
}
