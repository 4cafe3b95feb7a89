package room

import "asobiban/game"

var errOpponentsTurn = game.Reason{Code: "refused.opponents_turn"}

// Click is game.Match.Click for the player whose turn it is, on the board that
// they saw at revision. It gives the selection that follows, also with a
// refusal. A selection is not stored, so it stays private.
func (r *Room) Click(who string, revision int, selected, clicked game.Square, choice byte) (game.Selection, error) {
	side, err := r.player(who, revision)
	switch {
	case err != nil:
		return game.NoSelection, err
	case r.Match.Outcome().Over():
		return game.NoSelection, game.ErrOver
	case side != r.Match.Turn():
		return game.NoSelection, errOpponentsTurn
	}
	next, changed, err := r.Match.Click(selected, clicked, choice)
	if changed {
		err = r.played(side)
	}
	return next, err
}

// Start leaves the start screen for both players. It does nothing in any other scene.
func (r *Room) Start(who string) error {
	side := r.SideOf(who)
	switch {
	case side == game.Nobody:
		return ErrWatching
	case r.Match.Scene() != game.Title:
		return nil
	}
	r.Match.Ready()
	return r.played(side)
}

// Resign gives the game to the opponent. It counts even if they have just
// moved, but not from a page that still shows an earlier game.
func (r *Room) Resign(who string, revision int) error {
	side := r.SideOf(who)
	switch {
	case side == game.Nobody:
		return ErrWatching
	case revision < r.began:
		return ErrStale
	case r.Match.Outcome().Over():
		return game.ErrOver
	}
	r.Match.End(game.Win(side.Other(), "end.resigned"))
	r.boardChanged(Resigned, side)
	return nil
}

// player gives the side of somebody who has a seat and sees the present board.
func (r *Room) player(who string, revision int) (game.Side, error) {
	side := r.SideOf(who)
	switch {
	case side == game.Nobody:
		return side, ErrWatching
	case revision != r.Revision:
		return side, ErrStale
	}
	return side, nil
}

func (r *Room) played(by game.Side) error {
	r.boardChanged(Played, by)
	return r.advanceSetting()
}

func (r *Room) advanceSetting() error {
	return r.Match.AdvanceSetting(func(side game.Side) bool { return r.Seats[side].Computer > 0 })
}

// boardChanged also drops any offer, which was about the board before.
func (r *Room) boardChanged(what Happening, by game.Side) {
	r.Revision++
	r.Pending = Offer{}
	r.note(what, by)
}
