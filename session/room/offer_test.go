package room

import (
	"testing"

	"asobiban/game"
	"asobiban/session/internal/want"
)

func TestATakeBackNeedsTheOpponent(t *testing.T) {
	r := seated(t, hasami)
	refused(t, r, game.Reason{Code: "refused.undo_start"}, func() error { return r.Offer(maker, 0, TakeBack) })
	playOn(t, r, "5i5e", "1a1b", "5e5d", "1b1c")
	refused(t, r, ErrWatching, func() error { return r.Offer(watcher, 4, TakeBack) })
	want.Err(t, r.Offer(maker, 4, TakeBack), nil)
	refused(t, r, nil, func() error { return r.Offer(maker, 4, TakeBack) })
	refused(t, r, errNoOffer, func() error { return r.Accept(maker, 4, TakeBack) })
	refused(t, r, ErrWatching, func() error { return r.Accept(watcher, 4, TakeBack) })
	refused(t, r, errNoOffer, func() error { return r.Accept(guest, 4, Restart) })
	want.Err(t, r.Accept(guest, 4, TakeBack), nil)
	want.Equal(t, "plies", r.Match.Plies(), 2)
	wantLast(t, r, TakenBack, game.First)
	refused(t, r, ErrStale, func() error { return r.Accept(guest, 4, TakeBack) })
}

func TestAskingForTheSameThingIsAgreeing(t *testing.T) {
	r := seated(t, hasami)
	playOn(t, r, "5i5e")
	want.Err(t, r.Offer(maker, 1, TakeBack), nil)
	want.Err(t, r.Offer(guest, 1, TakeBack), nil)
	want.Equal(t, "plies", r.Match.Plies(), 0)
}

func TestAnOfferCanBeDeclinedWithdrawnOrLeftBehind(t *testing.T) {
	r := seated(t, hasami)
	for who, what := range map[string]Happening{guest: Declined, maker: Withdrawn} {
		want.Err(t, r.Offer(maker, 0, Restart), nil)
		refused(t, r, ErrWatching, func() error { return r.Decline(watcher) })
		want.Err(t, r.Decline(who), nil)
		wantLast(t, r, what, r.SideOf(who))
		refused(t, r, errNoOffer, func() error { return r.Accept(guest, 0, Restart) })
	}
	want.Err(t, r.Offer(maker, 0, Restart), nil)
	want.Err(t, r.Leave(maker), nil)
	refused(t, r, errNoOffer, func() error { return r.Accept(guest, 0, Restart) })
	refused(t, r, errAlone, func() error { return r.Offer(guest, 0, Restart) })
}

func TestARestartKeepsTheSidesAndReturnsToTheRoomsPosition(t *testing.T) {
	r := seated(t, Settings{Game: "hasami", Rules: "short", Position: "ppppppppp/9/9/9/4P4/9/9/9/PPPP1PPPP w"})
	start := r.Match.Record().Start
	playOn(t, r, "1a1b")
	refused(t, r, game.Reason{Code: "refused.not_over"}, func() error { return r.Offer(guest, 1, Rematch) })
	want.Err(t, r.Offer(guest, 1, Restart), nil)
	want.Err(t, r.Accept(maker, 1, Restart), nil)
	want.Equal(t, "the maker's side", r.SideOf(maker), game.First)
	want.Equal(t, "the rules", r.Match.Rules().Name, "short")
	want.Equal(t, "the start", r.Match.Record().Start, start)
	want.Equal(t, "plies", r.Match.Plies(), 0)
	want.Equal(t, "from a position", r.FromPosition, true)
}

func TestARematchSwapsTheSidesAndReturnsToTheStartScreen(t *testing.T) {
	r := seated(t, traps)
	name := r.Seats[game.First].Name
	want.Err(t, r.Resign(maker, 0), nil)
	want.Err(t, r.Offer(maker, 1, Rematch), nil)
	want.Err(t, r.Offer(guest, 1, Rematch), nil)
	want.Equal(t, "the maker's side", r.SideOf(maker), game.Second)
	want.Equal(t, "the last event", r.Last, Event{Rematched, game.Second, name})
	want.Equal(t, "the scene", r.Match.Scene(), game.Title)
	want.Equal(t, "the maker", r.IsMaker(maker), true)
}

func TestOfferingATakeBackDoesNotGiveAwayOnesOwnSpentTrap(t *testing.T) {
	r := seated(t, traps)
	want.Err(t, r.Start(maker), nil)
	playOn(t, r, "f5", "a2", "a3", "h1", "h2", "h3", "f5")
	revision := r.Revision
	want.Err(t, r.Offer(maker, revision, TakeBack), nil)
	want.Err(t, r.Accept(guest, revision, TakeBack), nil)
	wantLast(t, r, KeptForTrap, game.First)
	want.Equal(t, "plies", r.Match.Plies(), 1)
	want.Equal(t, "the revision", r.Revision, revision)
	want.Equal(t, "the offer", r.Pending, Offer{})
}

func TestADrawOfferOutlastsItsMakersMoveButNotTheAnswerersMove(t *testing.T) {
	r := seated(t, hasami)
	want.Err(t, r.Offer(maker, 0, Draw), nil)
	playOn(t, r, "5i5e")
	want.Equal(t, "the offer", r.Pending, Offer{Draw, game.First})
	playOn(t, r, "1a1b")
	refused(t, r, errNoOffer, func() error { return r.Accept(guest, 2, Draw) })
	want.Err(t, r.Offer(maker, 2, Draw), nil)
	want.Err(t, r.Accept(guest, 2, Draw), nil)
	want.Equal(t, "the outcome", r.Match.Outcome(), game.Outcome{Result: game.Draw, Why: "end.agreed"})
	refused(t, r, game.ErrOver, func() error { return r.Offer(maker, 3, Draw) })
}
