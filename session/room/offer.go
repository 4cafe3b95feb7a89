package room

import "asobiban/game"

var (
	errAlone   = game.Reason{Code: "refused.alone"}
	errNoOffer = game.Reason{Code: "refused.no_offer"}
)

// Wish is something that takes both players' agreement. The numbers are stored.
type Wish uint8

// The wishes.
const (
	NoWish Wish = iota
	// TakeBack undoes the last move of the player who asks, and any reply.
	TakeBack
	// Restart begins an unfinished game again, from where the room began.
	Restart
	// Rematch follows a finished game, with the sides swapped.
	Rematch
	// Draw ends the game level.
	Draw
	// EvenOut is Rematch with the handicap that a run of wins suggests.
	EvenOut
)

// Offer is a wish that waits for the other player's answer, if Wish is not NoWish.
type Offer struct {
	Wish Wish      `cbor:"1,keyasint"`
	By   game.Side `cbor:"2,keyasint"`
}

// CanOffer says why Offer would be refused on the present board. It gives away no secret.
func (r *Room) CanOffer(who string, wish Wish) error {
	side, over, policy := r.SideOf(who), r.Match.Outcome().Over(), r.game.Policy
	switch {
	case side == game.Nobody:
		return ErrWatching
	case wish == NoWish || wish > EvenOut, wish == EvenOut && !r.lopsided():
		return errNoOffer
	case (wish == Restart || wish == Rematch || wish == EvenOut) && !policy.Restart, wish == Draw && !policy.Draw:
		return policy.Allow(false)
	case over && (policy.Final || wish == Restart || wish == Draw):
		return game.ErrOver
	case !over && wish == Rematch:
		return game.Reason{Code: "refused.not_over"}
	case wish == TakeBack && r.game.LiftsTrap(side):
		return nil
	case r.Seats[side.Other()].Free():
		return errAlone
	case wish == TakeBack && r.Pending != (Offer{wish, side.Other()}):
		return r.game.CanUndo(side)
	}
	return nil
}

// Offer asks the opponent, in place of any earlier offer. Asking for what they
// have asked for accepts it, and the computer always agrees. Taking back a
// trap while setting needs nobody's leave.
func (r *Room) Offer(who string, revision int, wish Wish) error {
	side, err := r.player(who, revision)
	if err == nil {
		err = r.CanOffer(who, wish)
	}
	switch {
	case err != nil:
		return err
	case wish == TakeBack && r.game.LiftsTrap(side):
		return r.follow(Played, side, r.game.Undo(side, r.game.Revision))
	case r.Pending == Offer{wish, side.Other()}:
		return r.grant(r.Pending)
	case r.Seats[side.Other()].Computer > 0:
		return r.grant(Offer{wish, side})
	}
	r.Pending = Offer{wish, side}
	r.note(Offered, side)
	return nil
}

// Accept agrees to the opponent's offer, if it is still the wish that was shown.
func (r *Room) Accept(who string, revision int, wish Wish) error {
	side, err := r.player(who, revision)
	switch {
	case err != nil:
		return err
	case wish == NoWish || r.Pending != Offer{wish, side.Other()}:
		return errNoOffer
	}
	return r.grant(r.Pending)
}

// Decline turns down the opponent's offer, or withdraws one's own.
func (r *Room) Decline(who string) error {
	side := r.SideOf(who)
	switch {
	case side == game.Nobody:
		return ErrWatching
	case r.Pending.Wish == NoWish:
		return nil
	case r.Pending.By == side:
		r.note(Withdrawn, side)
	default:
		r.note(Declined, side)
	}
	r.Pending = Offer{}
	return nil
}

func (r *Room) lopsided() bool {
	_, lopsided := r.game.Suggested()
	return lopsided
}

// player gives the side of somebody who has a seat and sees the present board.
func (r *Room) player(who string, revision int) (game.Side, error) {
	side := r.SideOf(who)
	return side, r.game.Check(side, int64(revision))
}

func (r *Room) grant(offer Offer) error {
	switch offer.Wish {
	case TakeBack:
		r.takeBack(offer.By)
		return nil
	case Draw:
		r.game.End(game.Outcome{Result: game.Draw, Why: "end.agreed"})
		return r.follow(Drawn, offer.By, nil)
	case Rematch, EvenOut:
		rematch := r.game.Rematch
		if offer.Wish == EvenOut {
			rematch = r.game.EvenOut
		}
		next, err := rematch(offer.By, r.game.Revision)
		if err == nil {
			r.game, r.Seats, r.tenures = next, [2]Seat{r.Seats[1], r.Seats[0]}, [2]tenure{{acted: r.tenures[1].acted}, {acted: r.tenures[0].acted}}
		}
		return r.follow(Rematched, offer.By.Other(), err)
	}
	next, err := r.game.Restart(offer.By, r.game.Revision)
	if err == nil {
		r.game = next
	}
	return r.follow(Restarted, offer.By, err)
}

// takeBack can fail only on a trap that its owner stepped on. That was a
// secret, so the offer could not be refused for it.
func (r *Room) takeBack(by game.Side) {
	if r.follow(TakenBack, by, r.game.Undo(by, r.game.Revision)) != nil {
		r.Pending = Offer{}
		r.note(KeptForTrap, by)
	}
}
