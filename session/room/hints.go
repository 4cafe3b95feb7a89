package room

import "asobiban/game"

var errNotMaker = game.Reason{Code: "refused.not_maker"}

// AllowHints is the maker's switch, for both players.
func (r *Room) AllowHints(who string, allowed bool) error {
	if err := r.AllowHintsFor(who, game.First, allowed); err != nil {
		return err
	}
	return r.AllowHintsFor(who, game.Second, allowed)
}

// AllowHintsFor is the maker's switch for one player, who keeps it through a rematch.
func (r *Room) AllowHintsFor(who string, side game.Side, allowed bool) error {
	if !r.IsMaker(who) {
		return errNotMaker
	}
	if r.game.AllowHints(side, allowed) {
		r.note(HintsSwitched, r.SideOf(who))
	}
	return nil
}
