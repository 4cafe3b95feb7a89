// Package chess holds the rules, notation and evaluation of chess, both by
// FIDE's laws and as the beginners' game in which the king is simply taken.
package chess

import "asobiban/game"

const (
	startFEN    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kingCapture = "kingcapture"
	promotions  = "qrbn"
	files       = "abcdefgh"
	ranks       = "87654321"
)

// Game is chess. Its positions are Checkers and Scribes.
var Game = &game.Game{
	Name:  "chess",
	Files: files,
	Ranks: ranks,
	Rules: []game.Rules{
		{Name: "standard", Start: startFEN, Handicaps: &handicaps, ClaimedDraws: true},
		{Name: kingCapture, Start: startFEN, Handicaps: &handicaps},
	},
	Parse:   parse,
	Choices: promotions,
	PGN:     true,
}
