// Package games lists the games. A new game is one more line here.
package games

import (
	"asobiban/game"
	"asobiban/game/chess"
	"asobiban/game/hasami"
	"asobiban/game/jungle"
	"asobiban/game/othello"
)

// All holds the games in the order in which they are offered.
var All = []*game.Game{
	hasami.Game,
	othello.Game,
	chess.Game,
	jungle.Game,
}

// Named finds a game, or gives nil.
func Named(name string) *game.Game {
	for _, g := range All {
		if g.Name == name {
			return g
		}
	}
	return nil
}

// Load rebuilds a match from the record of any game.
func Load(record game.Record) (*game.Match, error) {
	g := Named(record.Game)
	if g == nil {
		return nil, game.Reason{Code: "error.corrupt"}
	}
	return game.Load(g, record)
}
