package card

import (
	"context"
	"errors"
	"time"

	"asobiban/game"
	"asobiban/session/internal/shared"
	"asobiban/session/internal/stored"
	"asobiban/session/store"
)

// The refusals.
var (
	ErrNoGame = game.Reason{Code: "card.no_game"}
	ErrNoCode = game.Reason{Code: "card.no_code"}
	ErrFull   = game.Reason{Code: "card.full"}
)

// ownedKinds hold the rows that go wherever their card goes.
var ownedKinds = [...]store.Kind{store.PastGames, store.Reviews, store.Cards}

// Service keeps cards in a store. An error that is no game.Reason means that the database failed.
type Service struct {
	store *store.Store
	cards shared.Rows[*Card]
}

// NewService makes the one Service of a store.
func NewService(s *store.Store) *Service {
	return &Service{store: s, cards: shared.Rows[*Card]{
		Store: s, Kind: store.Cards, NotFound: store.ErrNotFound, Full: ErrFull,
		Encode: func(c *Card) ([]byte, time.Duration) { return stored.Encode(c), store.SchoolYear },
		Decode: func(data []byte) (*Card, error) {
			c := &Card{}
			return c, stored.Decode(data, c)
		},
	}}
}

// Load gives a card, which is blank if nothing was ever written on it.
func (s *Service) Load(ctx context.Context, id ID) (*Card, error) {
	c, err := s.cards.Load(ctx, string(id))
	if errors.Is(err, store.ErrNotFound) {
		return &Card{}, nil
	}
	return c, err
}

// Update applies change to the newest card, adds the stamps that her puzzles
// have earned, and saves it. It runs change again if another instance saved
// first. The card and her past games are then kept for store.SchoolYear.
func (s *Service) Update(ctx context.Context, id ID, change func(*Card) error) (*Card, error) {
	renew := false
	update := func(c *Card) error {
		renew, c.Renewed = c.Renewed != today(), today()
		err := change(c)
		c.stampPuzzles()
		return err
	}
	c, err := s.cards.Update(ctx, string(id), update)
	if errors.Is(err, store.ErrNotFound) {
		if _, _, err = s.cards.Ensure(ctx, string(id), func() (*Card, error) { return &Card{Renewed: today()}, nil }); err == nil {
			c, err = s.cards.Update(ctx, string(id), update)
		}
	}
	for _, kind := range ownedKinds {
		if err == nil && renew {
			// The extra day covers the later uses of this one.
			err = s.store.Renew(ctx, kind, string(id), time.Now().Add(store.SchoolYear+24*time.Hour))
		}
	}
	return c, err
}

// Delete removes a card with its past games, their reviews and its code.
func (s *Service) Delete(ctx context.Context, id ID) error {
	for _, kind := range ownedKinds {
		if err := s.store.DeleteOwned(ctx, kind, string(id)); err != nil {
			return err
		}
	}
	return s.store.Delete(ctx, store.Cards, string(id))
}

// Merge moves the stamps and past games of one card to another, and deletes it.
func (s *Service) Merge(ctx context.Context, from, to ID) error {
	if from == to || from == "" {
		return nil
	}
	old, err := s.Load(ctx, from)
	if err == nil {
		_, err = s.Update(ctx, to, func(c *Card) error { c.absorb(old); return nil })
	}
	for _, kind := range [...]store.Kind{store.PastGames, store.Reviews} {
		if err == nil {
			err = s.store.Transfer(ctx, kind, string(from), string(to))
		}
	}
	if err != nil {
		return err
	}
	return s.Delete(ctx, from)
}
