package web

import (
	"context"

	"asobiban/session/card"
	"asobiban/views"
)

// reward is what the result of a game that she has won adds. It is not worth a failed page.
func (s *server) reward(ctx context.Context, p *solo) (reward views.Reward) {
	if !p.BeatComputer() {
		return reward
	}
	reward.Next = p.NextStep()
	h, err := s.cardHolder(ctx)
	if err != nil {
		return reward
	}
	if mine, err := s.cards.Load(ctx, h.id); err == nil {
		reward.Stamp, _ = mine.EarnedIn(card.PastID(h.id, "", p.Game))
	}
	return reward
}
