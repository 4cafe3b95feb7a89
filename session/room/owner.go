package room

import (
	"cmp"

	"asobiban/game"
)

// Own is play.Game.Own for somebody's side.
func (r *Room) Own(who, owner string) { r.game.Own(r.SideOf(who), owner) }

// Owner says whose past games a side's game joins: as Own last said, or else
// the card that goes with the player's secret. It is "" where no person sits.
func (r *Room) Owner(side game.Side) string {
	if r.Seats[side].id == "" {
		return ""
	}
	return cmp.Or(r.game.Seats[side].Owner, string(r.Seats[side].id))
}
