package class

import (
	"math"
	"strings"
	"unicode/utf8"

	"asobiban/game"
	"asobiban/session/room"
)

const (
	// rememberedOpponents is how far back pairing looks for a repeat.
	rememberedOpponents = 20
	// Strength is Elo's rating from 0. It moves fast, since a club plays few games.
	strengthPerGame     = 64
	strengthPerHandicap = 100
)

// tally is what a pupil's games add up to. Its size does not grow with them.
type tally struct {
	Wins   int `cbor:"1,keyasint,omitzero"`
	Draws  int `cbor:"2,keyasint,omitzero"`
	Losses int `cbor:"3,keyasint,omitzero"`
	// Firsts is how many more games against pupils she began than did not.
	Firsts int `cbor:"4,keyasint,omitzero"`
	// Computer counts her games against it.
	Computer int       `cbor:"5,keyasint,omitzero"`
	Strength int       `cbor:"6,keyasint,omitzero"`
	Met      opponents `cbor:"7,keyasint,omitzero"`
}

// opponents has a rune for each name, the latest last. As a string it is small,
// and leaves a Pupil comparable.
type opponents string

func (o opponents) with(name room.Name) opponents {
	if utf8.RuneCountInString(string(o)) >= rememberedOpponents {
		_, oldest := utf8.DecodeRuneInString(string(o))
		o = o[oldest:]
	}
	return o + opponents(rune(name))
}

func (o opponents) count(name room.Name) int { return strings.Count(string(o), string(rune(name))) }

// justMet is 1 if name was the last opponent, and else 0.
func (t tally) justMet(name room.Name) int {
	if strings.HasSuffix(string(t.Met), string(rune(name))) {
		return 1
	}
	return 0
}

func (t tally) points() int { return 2*t.Wins + t.Draws }

// record is a pupil's past, as pairing and the standings need it.
type record struct {
	tally
	name  room.Name
	pupil Pupil
	// level is what pairing keeps alike: points, or in free play strength.
	level int
}

// records gives each pupil's whole past, in the order of Pupils.
func (c *Class) records() []*record { return c.tallied(true, c.Rounds[c.own.Archived:]) }

// tallied adds up some rounds, on top of the archived ones or from nothing.
func (c *Class) tallied(withPast bool, rounds []Round) []*record {
	records := make([]*record, len(c.Pupils))
	for i, pupil := range c.Pupils {
		if records[i] = (&record{name: pupil.Name, pupil: pupil}); withPast {
			records[i].tally = pupil.past
		}
	}
	for _, round := range rounds {
		if round.Discarded() {
			continue
		}
		for _, g := range round.games {
			both := [2]*tally{{}, {}} // The computer's and a removed pupil's are thrown away.
			for side, name := range g.Players {
				if i := c.indexNamed(name); i >= 0 {
					both[side] = &records[i].tally
				}
			}
			g.addTo(both, round.Counts())
		}
	}
	return records
}

func (g pairing) addTo(both [2]*tally, counts bool) {
	first, second := both[game.First], both[game.Second]
	first.Met, second.Met = first.Met.with(g.Players[game.Second]), second.Met.with(g.Players[game.First])
	betweenPupils := g.sideOf(computer) == game.Nobody
	if betweenPupils {
		first.Firsts, second.Firsts = first.Firsts+1, second.Firsts-1
	} else {
		first.Computer, second.Computer = first.Computer+1, second.Computer+1
	}
	if !counts || g.Result == game.Ongoing {
		return
	}
	var score float64
	switch g.Result {
	case game.FirstWins:
		first.Wins, second.Losses, score = first.Wins+1, second.Losses+1, 1
	case game.SecondWins:
		first.Losses, second.Wins = first.Losses+1, second.Wins+1
	default:
		first.Draws, second.Draws, score = first.Draws+1, second.Draws+1, 0.5
	}
	if betweenPupils {
		gain := int(math.Round(strengthPerGame * (score - g.expected(first.Strength-second.Strength))))
		first.Strength, second.Strength = first.Strength+gain, second.Strength-gain
	}
}

// expected is First's likely score, given her lead in strength.
func (g pairing) expected(lead int) float64 {
	odds := g.Handicap.Size * strengthPerHandicap
	if g.Handicap.Giver == game.First {
		odds = -odds
	}
	return 1 / (1 + math.Pow(10, -float64(lead+odds)/400))
}

// suggestHandicap takes First's lead in strength.
func suggestHandicap(lead int) game.Handicap {
	if lead <= -strengthPerHandicap {
		return game.Handicap{Size: min(-lead/strengthPerHandicap, game.MaxHandicap), Giver: game.Second}
	}
	return game.Handicap{Size: min(lead/strengthPerHandicap, game.MaxHandicap), Giver: game.First}
}

func strengthsOf(records []*record) map[room.Name]int {
	strengths := make(map[room.Name]int, len(records))
	for _, r := range records {
		strengths[r.name] = r.Strength
	}
	return strengths
}

// setLevels readies records for pairing. A tournament forgets all that came before it.
func (c *Class) setLevels(records []*record, byStrength bool) {
	var tournament []*record
	if c.Tournament.Open {
		tournament = c.tallied(false, c.Rounds[c.Tournament.From:])
	}
	for _, r := range records {
		if tournament != nil {
			t := tournament[c.indexNamed(r.name)].tally
			if t.Strength = r.Strength; t.Met == "" && r.justMet(computer) == 1 {
				t.Met = t.Met.with(computer)
			}
			r.tally = t
		}
		if r.level = r.points(); byStrength {
			r.level = r.Strength / (strengthPerGame / 2)
		}
	}
}
