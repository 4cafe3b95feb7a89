package room

import (
	"testing"

	"asobiban/game"
	"asobiban/session/internal/want"
)

func TestTheSecondToJoinSitsDownAndTheRestWatch(t *testing.T) {
	r := seated(t, hasami)
	want.Equal(t, "the guest's side", r.SideOf(guest), game.Second)
	wantLast(t, r, Joined, game.Second)
	refused(t, r, errSeatsTaken, func() error { return r.Join(watcher) })
	refused(t, r, nil, func() error { return r.Join(maker) })
	refused(t, r, nil, func() error { return r.Leave(watcher) })
	want.Equal(t, "the watcher's side", r.SideOf(watcher), game.Nobody)
}

func TestALeftSeatIsTakenWithItsGameUnderANewName(t *testing.T) {
	for range 100 {
		r := seated(t, hasami)
		playOn(t, r, "5i5e")
		gone, revision := r.Seats[game.Second].Name, r.Revision
		want.Err(t, r.Leave(guest), nil)
		want.Equal(t, "the last event", r.Last, Event{Left, game.Second, gone})
		want.Equal(t, "the side of somebody with no session", r.SideOf(""), game.Nobody)
		want.Err(t, r.Join(""), ErrAnonymous)
		want.Err(t, r.Join(watcher), nil)
		if name := r.Seats[game.Second].Name; name == gone || name == r.Seats[game.First].Name || name.Number() != 0 {
			t.Fatalf("the newcomer is %d after %d, beside %d", name, gone, r.Seats[game.First].Name)
		}
		want.Equal(t, "the revision", r.Revision, revision)
		want.Err(t, click(r, guest, "1a1b"), ErrWatching)
		want.Err(t, click(r, watcher, "1a1b"), nil)
	}
}

func TestNamesGoRoundTheAnimalsWithANumber(t *testing.T) {
	for name, wanted := range map[Name][2]any{0: {"cat", 0}, 23: {"squirrel", 0}, 24: {"cat", 2}, 49: {"dog", 3}} {
		want.Equal(t, "the name", [2]any{name.Animal(), name.Number()}, wanted)
	}
}

func TestNobodyMovesOutOfTurnOrForTheOtherSide(t *testing.T) {
	r := seated(t, hasami)
	refused(t, r, ErrWatching, func() error { return click(r, watcher, "5i5e") })
	refused(t, r, errOpponentsTurn, func() error { return click(r, guest, "5i5e") })
	refused(t, r, errOpponentsTurn, func() error { return click(r, guest, "5a5e") })
	refused(t, r, game.ErrNoPiece, func() error { return click(r, maker, "5a5e") })
	refused(t, r, ErrStale, func() error { return r.PlayComputer(r.Revision, game.NewMove(76, 40)) })
}

func TestASelectionIsNotStoredAndAMoveIsMadeOnce(t *testing.T) {
	r := seated(t, hasami)
	refused(t, r, nil, func() error {
		next, err := r.Click(maker, 0, game.NoSquare, 76, 0)
		want.Equal(t, "the selection", next.From, 76)
		return err
	})
	want.Err(t, r.Offer(guest, 0, Restart), nil)
	move := func() error { _, err := r.Click(maker, 0, 76, 40, 0); return err }
	want.Err(t, move(), nil)
	want.Equal(t, "the offer", r.Pending, Offer{})
	refused(t, r, ErrStale, move)
}

func TestOnlyTheMakerSwitchesHints(t *testing.T) {
	r := seated(t, hasami)
	refused(t, r, errNotMaker, func() error { return r.AllowHints(guest, false) })
	want.Err(t, r.AllowHints(maker, false), nil)
	want.Equal(t, "hints", r.Hints, false)
	want.Equal(t, "the revision", r.Revision, 0)
}

func TestTrapsAreSetInTurnWithNoHandOver(t *testing.T) {
	r := seated(t, traps)
	refused(t, r, ErrWatching, func() error { return r.Start(watcher) })
	want.Err(t, r.Start(guest), nil)
	refused(t, r, nil, func() error { return r.Start(maker) })
	refused(t, r, errOpponentsTurn, func() error { return click(r, guest, "a1") })
	playOn(t, r, "a1", "a2", "a3")
	want.Equal(t, "the scene", r.Match.Scene(), game.Setting)
	refused(t, r, errOpponentsTurn, func() error { return click(r, maker, "a4") })
	playOn(t, r, "a1", "h2", "h3")
	want.Equal(t, "the scene", r.Match.Scene(), game.Playing)
	want.Equal(t, "the revision", r.Revision, 7)
}

func TestResigningCountsAfterAMoveButNotInTheNextGame(t *testing.T) {
	r := seated(t, hasami)
	playOn(t, r, "5i5e")
	refused(t, r, ErrWatching, func() error { return r.Resign(watcher, 1) })
	want.Err(t, r.Resign(guest, 0), nil)
	want.Equal(t, "the outcome", r.Match.Outcome(), game.Win(game.First, "end.resigned"))
	refused(t, r, game.ErrOver, func() error { return r.Resign(maker, 1) })
	refused(t, r, game.ErrOver, func() error { return click(r, maker, "5e5d") })
	want.Err(t, r.Offer(maker, 2, Rematch), nil)
	want.Err(t, r.Accept(guest, 2, Rematch), nil)
	refused(t, r, ErrStale, func() error { return r.Resign(guest, 1) })
}
