package play

import (
	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/stored"
)

// Stored is a game as a field of a stored row.
type Stored struct {
	Record game.Record `cbor:"1,keyasint"`
	Game
}

// Stored gives what to store. It holds both sides' secrets.
func (g *Game) Stored() Stored { return Stored{g.Match.Record(), *g} }

// Open checks what was stored, and replays the match.
func (s Stored) Open(policy Policy) (*Game, error) {
	if !s.Seats[game.First].valid() || !s.Seats[game.Second].valid() || !s.Terms.valid() || s.Clock.Side > game.Second {
		return nil, stored.ErrUnreadable
	}
	match, err := games.Load(s.Record)
	if err != nil {
		return nil, err
	}
	s.Match, s.Policy = match, policy
	s.Clock.Running = s.Clock.Running && !match.Outcome().Over()
	return &s.Game, nil
}
