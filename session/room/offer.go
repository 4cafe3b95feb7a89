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
	// Restart begins an unfinished game again, from the usual start.
	Restart
	// Rematch follows a finished game, from the usual start, with the sides swapped.
	Rematch
)

// Offer is a wish that waits for the other player's answer, if Wish is not NoWish.
type Offer struct {
	Wish Wish
	By   game.Side
}

// CanOffer says why Offer would be refused on the present board. It gives away no secret.
func (r *Room) CanOffer(who string, wish Wish) error {
	side, over := r.SideOf(who), r.Match.Outcome().Over()
	switch {
	case side == game.Nobody:
		return ErrWatching
	case wish == NoWish || wish > Rematch:
		return errNoOffer
	case r.Class != "" && wish != TakeBack:
		return errInClass
	case over && (r.Class != "" || wish == Restart):
		return game.ErrOver // A class's results are final.
	case !over && wish == Rematch:
		return game.Reason{Code: "refused.not_over"}
	case r.Seats[side.Other()].Free():
		return errAlone
	case wish == TakeBack && r.Pending != (Offer{wish, side.Other()}):
		return r.Match.CanUndo(side)
	}
	return nil
}

// Offer asks the opponent, in place of any earlier offer. Asking for what they
// have asked for accepts it, and the computer always agrees.
func (r *Room) Offer(who string, revision int, wish Wish) error {
	side, err := r.player(who, revision)
	if err == nil {
		err = r.CanOffer(who, wish)
	}
	switch {
	case err != nil:
		return err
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

func (r *Room) grant(offer Offer) error {
	if offer.Wish == TakeBack {
		r.takeBack(offer.By)
		return nil
	}
	match, err := game.New(r.Match.Game(), r.Match.Rules().Name, "")
	if err != nil {
		return err
	}
	r.Match, r.FromPosition = match, false
	if offer.Wish == Rematch {
		r.Seats[game.First], r.Seats[game.Second] = r.Seats[game.Second], r.Seats[game.First]
		r.boardChanged(Rematched, offer.By.Other())
	} else {
		r.boardChanged(Restarted, offer.By)
	}
	r.began = r.Revision
	return nil
}

// takeBack can fail only on a trap that its owner stepped on. That was a
// secret, so the offer could not be refused for it.
func (r *Room) takeBack(by game.Side) {
	if r.Match.Undo(by) == nil {
		r.boardChanged(TakenBack, by)
		return
	}
	r.Pending = Offer{}
	r.note(KeptForTrap, by)
}
