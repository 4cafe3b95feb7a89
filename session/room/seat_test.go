package room

import (
	"testing"
	"time"

	"asobiban/game"
	"asobiban/session/internal/want"
)

func TestPlayersWhoBothLeftGetTheirOwnSeatsAndNamesBack(t *testing.T) {
	r := seated(t, traps)
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "a1", "a2", "a3", "h1", "h2", "h3")
	seats := r.Seats
	want.Err(t, r.Leave(maker), nil)
	want.Err(t, r.Leave(guest), nil)
	want.Err(t, r.Join(guest), nil)
	want.Err(t, r.Join(maker), nil)
	want.Equal(t, "the seats", r.Seats, seats)
}

func TestSomebodyWhoKnowsOneSidesTrapsCannotTakeTheOther(t *testing.T) {
	r := seated(t, traps)
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "a1")
	want.Err(t, r.Leave(maker), nil)
	want.Err(t, r.Join(watcher), nil)
	want.Err(t, r.Leave(guest), nil)
	want.Equal(t, "the offer of a seat", r.CanJoin(maker), false)
	refused(t, r, errKnowsTraps, func() error { return r.Join(maker) })
}

func TestOnlyASeatThatIsLongAbandonedCanBeFreed(t *testing.T) {
	r, inUse := seated(t, hasami), game.Reason{Code: "refused.seat_in_use"}
	refused(t, r, inUse, func() error { return r.FreeSeat(game.Second, false) })
	r.tenures[game.Second].acted = time.Now().Add(-abandonedAfter).Unix()
	playOn(t, r, "5i5e")
	refused(t, r, inUse, func() error { return r.FreeSeat(game.Second, true) })
	want.Err(t, r.FreeSeat(game.Second, false), nil)
	want.Err(t, r.Join(watcher), nil)
	want.Equal(t, "the newcomer's side", r.SideOf(watcher), game.Second)
	want.Equal(t, "the plies", r.Match.Plies(), 1)
}

func TestANewcomerAtAFinishedGameNeitherWonNorLost(t *testing.T) {
	r := seated(t, hasami)
	want.Err(t, r.Resign(maker, 0), nil)
	want.Err(t, r.Leave(guest), nil)
	want.Err(t, r.Join(guest), nil)
	want.Equal(t, "the winner who came back", r.View(guest).Contestant(), game.Second)
	want.Err(t, r.Leave(guest), nil)
	want.Err(t, r.Join(watcher), nil)
	want.Equal(t, "the newcomer", r.View(watcher).Contestant(), game.Nobody)
	want.Err(t, r.Offer(maker, 1, Rematch), nil)
	want.Err(t, r.Accept(watcher, 1, Rematch), nil)
	want.Equal(t, "the newcomer in the next game", r.View(watcher).Contestant(), game.First)
}

func TestATrapIsTakenBackWithoutAsking(t *testing.T) {
	r := seated(t, traps)
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "a1")
	refused(t, r, game.Reason{Code: "refused.undo_start"}, func() error { return r.Offer(guest, r.Revision, TakeBack) })
	want.Err(t, r.Offer(maker, r.Revision, TakeBack), nil)
	want.Equal(t, "the traps", r.Match.TrapsSet(game.First), 0)
}
