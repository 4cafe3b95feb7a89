package class

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"asobiban/game"
	"asobiban/session/internal/code"
	"asobiban/session/room"
)

const (
	// computer stands in a pairing for the opponent of an odd pupil. No pupil has this name.
	computer      = room.Name(maxJoins)
	computerLevel = 1
	// revisionsPerBoard starts each board's revisions above all earlier boards',
	// so that a click meant for one is stale on the next.
	revisionsPerBoard = 100_000
)

// Round is one game for every pupil.
type Round struct {
	Settings room.Settings

	stage stage
	games []pairing
}

// stage is how far a round has come. The numbers are stored.
type stage uint8

const (
	playing stage = iota
	// stopping admits no more games, while those there are get decided.
	stopping
	stopped
)

type pairing struct {
	// board counts through all the rounds, and gives the room its code.
	board   int
	players [2]room.Name
	// result is filled in when the round has stopped.
	result game.Result
}

// Playing reports whether a round has been paired and not yet stopped.
func (c *Class) Playing() bool { return c.at(playing) }

func (c *Class) at(s stage) bool { return len(c.Rounds) > 0 && c.round().stage == s }

// round gives the latest round. There must be one.
func (c *Class) round() *Round { return &c.Rounds[len(c.Rounds)-1] }

func (c *Class) games() []pairing {
	if len(c.Rounds) == 0 {
		return nil
	}
	return c.round().games
}

// BoardCodes gives the codes of the latest round's rooms, for watching.
func (c *Class) BoardCodes() []string {
	codes := make([]string, len(c.games()))
	for i, g := range c.games() {
		codes[i] = c.boardCode(g.board)
	}
	return codes
}

// BoardCodeOf gives the code of a pupil's room in the latest round, or "".
func (c *Class) BoardCodeOf(who string) string {
	if g, ok := c.gameOf(who); ok {
		return c.boardCode(g.board)
	}
	return ""
}

func (c *Class) boardCode(board int) string { return code.ForBoard(c.secret, board) }

// Player gives the who that a pupil's boards know them by, and "" for anybody
// else. Pass it to a room's methods. It stays the same on another device, and is as secret as who.
func (c *Class) Player(who string) string {
	if pupil, ok := c.Pupil(who); ok {
		return c.player(pupil.Name)
	}
	return ""
}

func (c *Class) player(name room.Name) string { return c.secret + " pupil " + strconv.Itoa(int(name)) }

func (c *Class) gameOf(who string) (pairing, bool) {
	if pupil, ok := c.Pupil(who); ok {
		for _, g := range c.games() {
			if slices.Contains(g.players[:], pupil.Name) {
				return g, true
			}
		}
	}
	return pairing{}, false
}

// describe gives the room that one of the latest round's games begins as.
func (c *Class) describe(g pairing) room.Board {
	b := room.Board{Code: c.boardCode(g.board), Class: c.Code, Settings: c.round().Settings, Revision: g.board * revisionsPerBoard}
	for side, name := range g.players {
		b.Seats[side] = room.SeatFor(c.player(name), name)
		if name == computer {
			b.Seats[side] = room.Seat{Computer: computerLevel}
		}
	}
	return b
}

// beginRound pairs everybody. Any round before has stopped.
func (c *Class) beginRound(rng *rand.Rand) error {
	switch {
	case len(c.Pupils) == 0:
		return game.Reason{Code: "refused.no_pupils"}
	case len(c.Rounds) >= maxRounds:
		return game.Reason{Code: "refused.last_round", N: maxRounds}
	}
	pairs := pair(c.records(), rng)
	c.Rounds = append(c.Rounds, Round{Settings: c.Settings})
	for _, players := range pairs {
		c.round().games = append(c.round().games, c.newGame(players))
	}
	return nil
}

func (c *Class) newGame(players [2]room.Name) pairing {
	c.boards++
	return pairing{board: c.boards - 1, players: players}
}
