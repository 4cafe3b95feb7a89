package card

import (
	"context"
	"errors"
	"time"

	"asobiban/session/internal/code"
	"asobiban/session/internal/person"
	"asobiban/session/store"
)

// A code is a row among the cards, with no data, whose owner is the card.
func codeKey(carryCode string) string { return "code:" + string(person.Of(carryCode)) }

// NewCode gives a card a code by which another device can open it. Its earlier code stops working.
func (s *Service) NewCode(ctx context.Context, id ID) (string, error) {
	fresh, old := code.ForCard(), ""
	err := s.store.Save(ctx, store.Cards, codeKey(fresh), store.Row{Owner: string(id), Expires: time.Now().Add(store.SchoolYear + 24*time.Hour)})
	if errors.Is(err, store.ErrFull) {
		return "", ErrFull
	}
	if err == nil {
		_, err = s.Update(ctx, id, func(c *Card) error { old, c.CarryCode = c.CarryCode, fresh; return nil })
	}
	if err == nil && old != "" {
		err = s.store.Delete(ctx, store.Cards, codeKey(old))
	}
	return fresh, err
}

// Code gives a card's code, and makes one if it has none.
func (s *Service) Code(ctx context.Context, id ID) (string, error) {
	c, err := s.Load(ctx, id)
	if err != nil {
		return "", err
	} else if c.CarryCode != "" {
		return c.CarryCode, nil
	}
	return s.NewCode(ctx, id)
}

// Find gives the card that a code opens, or ErrNoCode. The code is as it was
// typed: in any case, full-width or not, with spaces and hyphens.
func (s *Service) Find(ctx context.Context, typed string) (ID, error) {
	carryCode := code.ParseCard(typed)
	row, err := s.store.Load(ctx, store.Cards, codeKey(carryCode))
	if errors.Is(err, store.ErrNotFound) {
		return "", ErrNoCode
	}
	return ID(row.Owner), err
}
