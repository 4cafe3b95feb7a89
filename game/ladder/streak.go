package ladder

import "asobiban/game"

// lopsided is how many wins in a row call for other odds.
const lopsided = 3

// Streak counts the games in a row that one side has won on the same odds.
type Streak struct {
	Wins   int       `cbor:"1,keyasint"`
	Winner game.Side `cbor:"2,keyasint"`
}

// After adds a game. A draw ends a streak, and an unfinished game does not count.
func (s Streak) After(outcome game.Outcome) Streak {
	switch winner := outcome.Winner(); {
	case !outcome.Over():
		return s
	case winner == game.Nobody:
		return Streak{}
	case winner != s.Winner:
		return Streak{1, winner}
	}
	return Streak{s.Wins + 1, s.Winner}
}

// Swapped is the same streak once the players have changed sides.
func (s Streak) Swapped() Streak { return Streak{s.Wins, s.Winner.Other()} }

// Suggest moves the handicap one size against a side that keeps winning.
// It reports false while results are mixed, or if there is no larger size.
func (s Streak) Suggest(now game.Handicap) (game.Handicap, bool) {
	switch {
	case s.Wins < lopsided:
		return now, false
	case now.Size == 0 || now.Giver == s.Winner:
		return game.Handicap{Size: min(now.Size+1, game.MaxHandicap), Giver: s.Winner}, now.Size < game.MaxHandicap
	case now.Size == 1:
		return game.Handicap{}, true
	}
	return game.Handicap{Size: now.Size - 1, Giver: now.Giver}, true
}
