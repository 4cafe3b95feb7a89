// Package card keeps what one child has done: her stamps, her puzzles and her
// past games. They live outside the session, which only points at them, so a
// card can move to another device or be lent to one. Looking stores nothing.
package card

import (
	"slices"
	"time"

	"asobiban/game"
	"asobiban/game/puzzle"
	"asobiban/session/internal/person"
	"asobiban/session/internal/shared"
)

// mostResults is how many results against the computer are kept for each game.
const mostResults = 30

// ID names a card. Knowing it is enough to open the card, so it never leaves
// the server. The empty ID is that of a blank card, which cannot be written on.
type ID string

// Of gives the card that goes with a secret: a browser's ID, or a pupil's in a class.
func Of(who string) ID { return ID(person.Of(who)) }

// Card is one child's. The zero value is a newcomer's. Maps are by a game's
// name. A new stored field takes a new number.
type Card struct {
	shared.Stamp `cbor:"-"`
	// Stamps is in the order of earning, and only grows.
	Stamps []Earned `cbor:"1,keyasint,omitempty"`
	// Exercises names those of the rule pages that she has solved.
	Exercises map[string][]string         `cbor:"2,keyasint,omitempty"`
	Puzzles   map[string]*puzzle.Progress `cbor:"3,keyasint,omitempty"`
	// Results holds her latest against the computer, the oldest first.
	Results map[string][]Result `cbor:"4,keyasint,omitempty"`
	// CarryCode opens the card on another device. It is "" until she asks for one.
	CarryCode string `cbor:"5,keyasint,omitzero"`
	// LastGame is the kind of game that she last did anything in.
	LastGame string `cbor:"6,keyasint,omitzero"`
	// Renewed is the day, counted from 1970, on which her other rows were last given their full time.
	Renewed int64 `cbor:"7,keyasint,omitzero"`
}

// Result is how a game against the computer went for her.
type Result struct {
	// Past is the past game's ID.
	Past string `cbor:"1,keyasint"`
	Step int    `cbor:"2,keyasint"`
	Auto bool   `cbor:"3,keyasint,omitzero"`
	// Score is 1 for a win, 0 for a draw and -1 for a loss.
	Score int    `cbor:"4,keyasint,omitzero"`
	Rules string `cbor:"5,keyasint"`
	// Odds is the size of the handicap that she was given, or below zero, that she gave.
	Odds int `cbor:"6,keyasint,omitzero"`
	// Helped is set where she took a move back or asked for advice.
	Helped bool `cbor:"7,keyasint,omitzero"`
	// Prepared is set where the game began from a position or a record.
	Prepared bool `cbor:"8,keyasint,omitzero"`
}

// Progress gives her puzzles in a game. Inside Service.Update, changes to it are kept.
func (c *Card) Progress(g *game.Game) *puzzle.Progress {
	if c.Puzzles[g.Name] == nil {
		c.Puzzles = with(c.Puzzles, g.Name, &puzzle.Progress{})
	}
	return c.Puzzles[g.Name]
}

// Solved reports whether she has solved an exercise of the rule pages.
func (c *Card) Solved(g *game.Game, exercise string) bool {
	return slices.Contains(c.Exercises[g.Name], exercise)
}

// Solve ticks an exercise. Once all of them are ticked, the rules are learnt.
func (c *Card) Solve(g *game.Game, exercise string, all []string) {
	if !c.Solved(g, exercise) {
		c.Exercises = with(c.Exercises, g.Name, append(c.Exercises[g.Name], exercise))
	}
	c.LastGame = g.Name
	if !slices.ContainsFunc(all, func(name string) bool { return !c.Solved(g, name) }) {
		c.earn(Stamp{Kind: RulesLearnt, Game: g.Name}, "")
	}
}

// note takes in a finished game. One that ends again replaces its earlier result.
func (c *Card) note(p Past) {
	name := p.Record.Game
	c.LastGame = name
	if p.Step == 0 {
		return
	}
	results := slices.DeleteFunc(c.Results[name], func(r Result) bool { return r.Past == p.ID })
	results = append(results, Result{p.ID, p.Step, p.Auto, p.Score(), p.Record.Rules, p.Odds, p.Helped, p.Prepared})
	c.Results = with(c.Results, name, results[max(0, len(results)-mostResults):])
	if p.Score() > 0 {
		kind := WonAlone
		if p.Helped || p.Prepared || p.Odds > 0 {
			kind = WonWithHelp
		}
		c.earn(Stamp{Kind: kind, Game: name, Step: p.Step}, p.ID)
	}
}

// absorb adds what another card has. Where both have puzzles or results in a
// game, the longer history stands.
func (c *Card) absorb(other *Card) {
	for _, earned := range other.Stamps {
		if !c.Has(earned.Stamp) {
			c.Stamps = append(c.Stamps, earned)
		}
	}
	for name, solved := range other.Exercises {
		c.Exercises = with(c.Exercises, name, slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Exercises[name], solved)))))
	}
	for name, progress := range other.Puzzles {
		if progress != nil && (c.Puzzles[name] == nil || progress.Tried > c.Puzzles[name].Tried) {
			c.Puzzles = with(c.Puzzles, name, progress)
		}
	}
	for name, results := range other.Results {
		if len(results) > len(c.Results[name]) {
			c.Results = with(c.Results, name, results)
		}
	}
}

func today() int64 { return time.Now().Unix() / int64(24*time.Hour/time.Second) }

// with sets a key of a map that may be nil.
func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
