package room

import (
	"testing"

	"asobiban/game"
	"asobiban/session/internal/want"
)

func classBoard(t *testing.T, settings Settings, second Seat) *Room {
	r, err := Board{Code: "board", Class: "class", Settings: settings, Seats: [2]Seat{SeatFor(maker, 0), second}}.Room()
	want.Err(t, err, nil)
	return r
}

func TestAClassBoardCannotBeJoinedLeftOrRestarted(t *testing.T) {
	r := classBoard(t, hasami, SeatFor(guest, 1))
	refused(t, r, errInClass, func() error { return r.Join(watcher) })
	refused(t, r, errInClass, func() error { return r.Leave(guest) })
	refused(t, r, errInClass, func() error { return r.Offer(guest, 0, Restart) })
	refused(t, r, errNotMaker, func() error { return r.AllowHints(maker, false) })
	playOn(t, r, "5i5e")
	want.Err(t, r.Resign(guest, 1), nil)
	refused(t, r, errInClass, func() error { return r.Offer(guest, 2, Rematch) })
	refused(t, r, game.ErrOver, func() error { return r.Offer(maker, 2, TakeBack) })
	refused(t, r, nil, func() error { r.Stop(); return r.SeatComputer(game.Second, 1) })
}

func TestTheComputerSetsItsTrapsMovesOnceAndAllowsATakeBack(t *testing.T) {
	r := classBoard(t, traps, Seat{Computer: 1})
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "a1", "a2", "a3")
	want.Equal(t, "the computer's traps", r.Match.TrapsSet(game.Second), game.TrapsPerSide)

	r = classBoard(t, hasami, Seat{Computer: 2})
	want.Equal(t, "the level to move", r.ComputerToMove(), 0)
	playOn(t, r, "5i5e")
	want.Equal(t, "the level to move", r.ComputerToMove(), 2)
	want.Err(t, r.PlayComputer(1, game.NewMove(0, 9)), nil)
	playOn(t, r, "5e5d")
	refused(t, r, ErrStale, func() error { return r.PlayComputer(1, game.NewMove(1, 10)) })
	want.Err(t, r.Offer(maker, 3, TakeBack), nil)
	want.Equal(t, "plies", r.Match.Plies(), 2)
}

func TestTheComputerTakesOverInTheMiddleOfSettingTraps(t *testing.T) {
	r := classBoard(t, traps, SeatFor(guest, 1))
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "a1")
	want.Err(t, r.SeatComputer(game.First, 1), nil)
	want.Equal(t, "the revision", r.Revision, 3)
	playOn(t, r, "h1", "h2", "h3")
	want.Equal(t, "the level to move", r.ComputerToMove(), 1)
	want.Equal(t, "the old player's side", r.SideOf(maker), game.Nobody)
}

func TestAStoppedGameIsDecidedByItsCount(t *testing.T) {
	for _, test := range []struct {
		settings Settings
		moves    []string
		result   game.Result
	}{
		{hasami, []string{"5i5e"}, game.Draw},
		{traps, nil, game.Draw},
		{Settings{Game: "othello", Rules: "plain"}, []string{"f5"}, game.FirstWins},
		{Settings{Game: "chess"}, []string{"e2e4", "d7d5", "a2a3", "d5e4"}, game.SecondWins},
	} {
		r := classBoard(t, test.settings, SeatFor(guest, 1))
		playOn(t, r, test.moves...)
		r.Stop()
		want.Equal(t, test.settings.Game, r.Match.Outcome().Result, test.result)
	}
}
