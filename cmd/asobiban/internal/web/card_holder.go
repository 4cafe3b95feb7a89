package web

import (
	"context"

	"asobiban/game"
	"asobiban/session"
	"asobiban/session/card"
	"asobiban/session/room"
)

// holder says whose card a request uses.
type holder struct {
	// id is "" while the browser has no card.
	id card.ID
	// lent is set for a pupil's card, which only the teacher may carry off or delete.
	lent bool
}

// cardHolder is the one place that decides whose card this is. It stores nothing.
func (s *server) cardHolder(ctx context.Context) (holder, error) {
	if lent, err := s.lentCard(ctx); lent != "" || err != nil {
		return holder{lent, true}, err
	}
	return holder{id: session.From(ctx).Card()}, nil
}

// claimCard is cardHolder for a request that will write. It may save the session.
func (s *server) claimCard(ctx context.Context) (card.ID, error) {
	h, err := s.cardHolder(ctx)
	if err != nil || h.lent {
		return h.id, err
	}
	return session.From(ctx).ClaimCard()
}

// loadCard gives this request's card, which is blank for a newcomer.
func (s *server) loadCard(ctx context.Context) (*card.Card, error) {
	h, err := s.cardHolder(ctx)
	if err != nil {
		return nil, err
	}
	return s.cards.Load(ctx, h.id)
}

// updateCard changes this request's card. change may run more than once.
func (s *server) updateCard(ctx context.Context, change func(*card.Card) error) (*card.Card, error) {
	id, err := s.claimCard(ctx)
	if err != nil {
		return nil, err
	}
	return s.cards.Update(ctx, id, change)
}

// seatCard gives the change that sends a room's game to this request's card.
// A watcher needs none, nor does a class's board, whose seats are the pupils' cards.
func (s *server) seatCard(ctx context.Context, in *room.Room, who string, joining bool) (func(*room.Room), error) {
	if in.Class != "" || in.SideOf(who) == game.Nobody && !joining {
		return func(*room.Room) {}, nil
	}
	id, err := s.claimCard(ctx)
	return func(r *room.Room) {
		if side := r.SideOf(who); side != game.Nobody && r.Owner(side) != string(id) {
			r.Own(who, string(id))
		}
	}, err
}

// ownRoom is seatCard for a room's maker, whose game may end before she has clicked.
func (s *server) ownRoom(ctx context.Context, made *room.Room, who string) error {
	own, err := s.seatCard(ctx, made, who, false)
	if err == nil {
		_, err = s.rooms.Update(ctx, made.Code, func(r *room.Room) error { own(r); return nil })
	}
	return err
}
