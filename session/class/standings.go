package class

import (
	"cmp"
	"slices"

	"asobiban/game"
	"asobiban/session/room"
)

// Standing is one pupil's line in the standings. Games against the computer count.
type Standing struct {
	Pupil
	// Rank begins at 1, and is shared by pupils with equal Points.
	Rank                int
	Wins, Draws, Losses int
	// Results has an entry for each round.
	Results []Result
}

// Points gives two for a win and one for a draw.
func (s Standing) Points() int { return 2*s.Wins + s.Draws }

// Result is how a round went for a pupil.
type Result uint8

// The results. NoResult is a round that the pupil missed, or is still playing.
const (
	NoResult Result = iota
	Won
	Drew
	Lost
)

// Standings ranks the pupils by the stopped rounds, and by the finished games
// among boards, which are from Service.Boards, or nil. It ignores ShowStandings.
func (c *Class) Standings(boards []*room.Room) []Standing {
	c = c.withResults(boards)
	standings := make([]Standing, len(c.Pupils))
	for i, record := range c.records() {
		standings[i] = record.Standing
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Points(), a.Points()) })
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i].Points() == standings[i-1].Points() {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// withResults gives a copy of the class that knows how the latest round's boards have ended.
func (c *Class) withResults(boards []*room.Room) *Class {
	if len(boards) == 0 || len(c.Rounds) == 0 || c.at(stopped) {
		return c
	}
	results := map[string]game.Result{}
	for _, board := range boards {
		results[board.Code] = board.Match.Outcome().Result
	}
	known := *c
	known.Rounds = slices.Clone(c.Rounds)
	known.round().games = slices.Clone(c.games())
	for i, code := range c.BoardCodes() {
		known.games()[i].result = results[code]
	}
	return &known
}

// record is a pupil's past, as pairing needs it.
type record struct {
	Standing
	// met counts the games against each opponent, the computer among them.
	met map[room.Name]int
	// firsts is how many more games against pupils they began than did not.
	firsts int
}

func (c *Class) records() []*record {
	records := make([]*record, len(c.Pupils))
	named := map[room.Name]*record{}
	for i, pupil := range c.Pupils {
		records[i] = &record{Standing: Standing{Pupil: pupil, Results: make([]Result, len(c.Rounds))}, met: map[room.Name]int{}}
		named[pupil.Name] = records[i]
	}
	for n, round := range c.Rounds {
		for _, g := range round.games {
			for side, name := range g.players {
				if r := named[name]; r != nil {
					r.add(n, g, game.Side(side))
				}
			}
		}
	}
	return records
}

func (r *record) add(round int, g pairing, side game.Side) {
	opponent := g.players[side.Other()]
	r.met[opponent]++
	switch {
	case opponent == computer:
	case side == game.First:
		r.firsts++
	default:
		r.firsts--
	}
	switch outcome := (game.Outcome{Result: g.result}); {
	case !outcome.Over():
	case outcome.Winner() == side:
		r.Wins, r.Results[round] = r.Wins+1, Won
	case outcome.Winner() == game.Nobody:
		r.Draws, r.Results[round] = r.Draws+1, Drew
	default:
		r.Losses, r.Results[round] = r.Losses+1, Lost
	}
}
