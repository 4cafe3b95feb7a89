package session

import (
	"asobiban/game"
	"asobiban/session/play"
)

// Play is a browser's own game in short, as far as a level and a side describe
// it. Browser.Game gives the whole, with steps and odds.
type Play struct {
	Match *game.Match
	// Level is the computer's, or zero for two people at one screen.
	Level int
	// Side is the person's side against the computer.
	Side game.Side
	// Revision counts the changes. A click names the one that it saw.
	Revision int64
}

func inShort(g *play.Game) Play {
	p := Play{Match: g.Match, Revision: g.Revision}
	if side := g.Person(); side != game.Nobody {
		p.Level, p.Side = g.Seats[side.Other()].Level, side
	}
	return p
}

func (p Play) whole() *play.Game {
	return &play.Game{Match: p.Match, Policy: play.Solo, Seats: play.Against(play.Seat{Level: p.Level}, p.Side), Revision: p.Revision}
}

// Play is Game in short.
func (b Browser) Play(kind *game.Game) (Play, error) {
	g, err := b.Game(kind)
	if err != nil {
		return Play{}, err
	}
	return inShort(g), nil
}

// SetPlay is SetGame for a Play, whose revision it advances.
func (b Browser) SetPlay(p *Play) {
	p.Revision++
	b.SetGame(p.whole())
}

// Replace is ReplaceGame for a Play.
func (b Browser) Replace(p *Play, next Play) {
	whole := next.whole()
	b.ReplaceGame(p.whole(), whole)
	*p = inShort(whole)
}

// Restore is RestoreGame for a Play.
func (b Browser) Restore(p *Play) { *p = inShort(b.RestoreGame(p.whole())) }
