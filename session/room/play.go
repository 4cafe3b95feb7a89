package room

import "asobiban/game"

// Click is play.Game.Click for somebody's side. An offer of a draw outlasts its maker's own move.
func (r *Room) Click(who string, revision int, selected, clicked game.Square, choice byte) (game.Selection, error) {
	side, pending := r.SideOf(who), r.Pending
	next, err := r.game.Click(side, int64(revision), selected, clicked, choice)
	err = r.follow(Played, side, err)
	if pending == (Offer{Draw, side}) {
		r.keepAsking(pending)
	}
	return next, err
}

// ClickUnasked is Click from a page that shows no question. One that has come
// since stays open, so that nobody turns down what they never saw.
func (r *Room) ClickUnasked(who string, revision int, selected, clicked game.Square, choice byte) (game.Selection, error) {
	pending := r.Pending
	next, err := r.Click(who, revision, selected, clicked, choice)
	if pending.By != r.SideOf(who) {
		r.keepAsking(pending)
	}
	return next, err
}

func (r *Room) keepAsking(offer Offer) {
	if !r.Match.Outcome().Over() {
		r.Pending = offer
	}
}

// Start leaves the start screen for both players. It does nothing in any other scene.
func (r *Room) Start(who string) error {
	side := r.SideOf(who)
	return r.follow(Played, side, r.game.Start(side, r.game.Revision))
}

// Resign is play.Game.Resign for somebody's side.
func (r *Room) Resign(who string, revision int) error {
	side := r.SideOf(who)
	return r.follow(Resigned, side, r.game.Resign(side, int64(revision)))
}

// ComputerToMove gives the level at which the computer should now move, or 0.
func (r *Room) ComputerToMove() int {
	if !r.game.ComputerToMove() {
		return 0
	}
	return r.Seats[r.Match.Turn()].Computer
}

// PlayComputer makes the move that a search found for the board at revision.
func (r *Room) PlayComputer(revision int, move game.Move) error {
	side := r.Match.Turn()
	return r.follow(Played, side, r.game.PlayComputer(int64(revision), move))
}
