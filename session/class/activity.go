package class

import (
	"cmp"
	"fmt"
	"slices"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/room"
)

var errNoQuestion = game.Reason{Code: "refused.no_question"}

// ActivityKind says what the whole class is looking at. The numbers are stored.
type ActivityKind uint8

// The kinds. A Question is a position that each child answers with a move.
// RuleSteps shows everybody the same step of a game's rules.
const (
	NoActivity ActivityKind = iota
	Question
	RuleSteps
)

// Activity takes over every screen, until the teacher ends it or pairs a round.
type Activity struct {
	Kind ActivityKind `cbor:"1,keyasint,omitzero"`
	// Number counts the activities, so that a click meant for one is stale on the next.
	Number int    `cbor:"2,keyasint,omitzero"`
	Game   string `cbor:"3,keyasint,omitzero"`
	// Rules, Position and Answer are a Question's. Pupils see the Answer once it is Revealed.
	Rules    string      `cbor:"4,keyasint,omitzero"`
	Position string      `cbor:"5,keyasint,omitzero"`
	Answer   []game.Move `cbor:"6,keyasint,omitempty"`
	Revealed bool        `cbor:"7,keyasint,omitzero"`
	// Step is the step of the rules, or how many moves of the Answer have been played out.
	Step int `cbor:"8,keyasint,omitzero"`
	// Puzzle is the id of the puzzle that a Question came from, or "".
	Puzzle string `cbor:"9,keyasint,omitzero"`
}

// Match gives a Question's position.
func (a Activity) Match() (*game.Match, error) {
	return room.Settings{Game: a.Game, Rules: a.Rules, Position: a.Position}.Begin()
}

// sound reports whether a stored activity can be shown.
func (a Activity) sound() bool {
	if a.Kind == Question {
		_, err := a.Match()
		return err == nil && 0 <= a.Step && a.Step <= len(a.Answer)
	}
	return a.Kind == NoActivity || a.Step >= 0 && games.Named(a.Game) != nil
}

// Begin puts an activity on every screen, in place of any other.
func (c *Class) Begin(who string, a Activity) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if a.Kind == Question {
		match, err := a.Match()
		if err != nil {
			return err
		} else if match.Outcome().Over() {
			return game.Reason{Code: "position.finished"}
		}
	}
	if !a.sound() {
		return game.Reason{Code: "input.unknown_game"}
	}
	c.endActivity()
	a.Number, c.ShowStandings = c.Activity.Number+1, false
	c.Activity = a
	return nil
}

// Steer changes the activity that the teacher's page showed, and no later one.
func (c *Class) Steer(who string, number int, revealed bool, step int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if a := &c.Activity; a.Number == number && a.Kind != NoActivity {
		if a.Revealed, a.Step = a.Revealed || revealed, max(step, 0); a.Kind == Question {
			a.Step = min(a.Step, len(a.Answer))
		}
	}
	return nil
}

// EndActivity sends everybody back to their games.
func (c *Class) EndActivity(who string) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	c.endActivity()
	return nil
}

func (c *Class) endActivity() {
	c.Activity = Activity{Number: c.Activity.Number}
	for i := range c.Pupils {
		c.Pupils[i].seat.Vote = 0
	}
}

// Vote is a pupil's answer to the question, or 0.
func (p Pupil) Vote() game.Move { return p.seat.Vote }

// Vote answers the question with that number, or with move 0 takes the answer back.
func (c *Class) Vote(who string, number int, move game.Move) error {
	i, a := c.indexOf(who), c.Activity
	switch {
	case i < 0:
		return errNoPupil
	case a.Kind != Question || a.Number != number || a.Revealed:
		return errNoQuestion
	case move != 0:
		match, err := a.Match()
		if err == nil {
			err = match.Play(move)
		}
		if err != nil {
			return err
		}
	}
	c.Pupils[i].seat.Vote = move
	return nil
}

// Votes is how many chose a move.
type Votes struct {
	Move  game.Move
	Count int
}

// Votes counts the answers, the commonest first. Their order says nothing about who gave them.
func (c *Class) Votes() []Votes {
	counts := map[game.Move]int{}
	for _, p := range c.Pupils {
		if p.Vote() != 0 {
			counts[p.Vote()]++
		}
	}
	var votes []Votes
	for move, count := range counts {
		votes = append(votes, Votes{move, count})
	}
	slices.SortFunc(votes, func(a, b Votes) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Move, b.Move)) })
	return votes
}

// Call changes whenever a pupil who is on another page should come back to the
// class: for a new game or activity, or because her seat is gone, when it is "".
func (c *Class) Call(who string) string {
	pupil, seated := c.Pupil(who)
	if !seated {
		return ""
	}
	board, resumed := -1, 0
	if g := c.latestGame(pupil.Name); g != nil {
		board, resumed = g.Board, c.round().state.Resumed
	}
	// One who has been away is called too, and gets her game on arrival.
	call := fmt.Sprintf("%d.%d.%d.%d", len(c.Rounds), board, resumed, c.Activity.Number)
	if c.Activity.Kind == RuleSteps {
		call += fmt.Sprintf(".%d", c.Activity.Step)
	}
	return call
}
