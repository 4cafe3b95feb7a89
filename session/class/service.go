package class

import (
	"context"
	"errors"
	"log/slog"

	"golang.org/x/sync/singleflight"

	"asobiban/session/internal/code"
	"asobiban/session/internal/person"
	"asobiban/session/internal/table"
	"asobiban/session/room"
	"asobiban/session/store"
)

// Service keeps classes in a store. Its codes are as room.ParseCode gives them.
// An error that is no game.Reason means that the database failed. With an
// error, a method gives the class as it is stored, or nil if there is none to give.
type Service struct {
	store   *store.Store
	rooms   *room.Service
	classes table.Table[*Class]
	// stops keeps a whole class, woken by a stop, from each finishing it.
	stops singleflight.Group
}

// NewService makes the one Service of a store.
func NewService(s *store.Store, rooms *room.Service) *Service {
	return &Service{store: s, rooms: rooms, classes: table.Table[*Class]{
		Store: s, Kind: store.Classes, Encode: encode, Decode: decode, NotFound: ErrNotFound, Full: ErrFull,
	}}
}

// Create opens a class with who as its teacher.
func (s *Service) Create(ctx context.Context, who string, settings room.Settings) (*Class, error) {
	c, err := newClass(who, settings)
	if err != nil {
		return nil, err
	}
	if err := s.classes.Create(ctx, c, code.ForClass); err != nil {
		return nil, err
	}
	return c, nil
}

// Load gives a class, or ErrNotFound. It finishes a stop or a deletion that was cut short.
func (s *Service) Load(ctx context.Context, code string) (*Class, error) {
	c, err := s.classes.Load(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case c.deleted:
		if err := s.erase(ctx, c); err != nil {
			slog.Warn("could not finish deleting a class", "error", err)
		}
		return nil, ErrNotFound
	case c.at(stopping):
		if finished, err := s.finishStop(ctx, c); err == nil {
			return finished, nil
		}
	}
	return c, nil
}

// Update applies change to the newest class and saves it, unless nothing
// changed. It runs change again if another instance saved first.
func (s *Service) Update(ctx context.Context, code string, change func(*Class) error) (*Class, error) {
	c, err := s.classes.Update(ctx, code, func(c *Class) error {
		if c.deleted {
			return ErrNotFound
		}
		return change(c)
	})
	if errors.Is(err, ErrNotFound) {
		return nil, err
	}
	return c, err
}

// Delete removes a class and all its rooms.
func (s *Service) Delete(ctx context.Context, code, who string) error {
	c, err := s.Update(ctx, code, func(c *Class) error { return c.set(who, &c.deleted, true) })
	if err != nil {
		return err
	}
	return s.erase(context.WithoutCancel(ctx), c)
}

// erase takes the class's own row last, since it is the list of the others.
func (s *Service) erase(ctx context.Context, c *Class) error {
	err := each(ctx, c.boards, func(ctx context.Context, board int) error {
		return s.store.Delete(ctx, store.Rooms, c.boardCode(board))
	})
	if err != nil {
		return err
	}
	return s.store.Delete(ctx, store.Classes, c.Code)
}

// Attend marks somebody as connected until release is called. It is for a stream.
func (s *Service) Attend(code, who string) (release func()) {
	return s.store.Attend(store.Classes, code, string(person.Of(who)))
}

// Seen marks a pupil as connected for a while. It is for a page, a poll or a refresh.
func (s *Service) Seen(c *Class, who string) {
	if pupil, ok := c.Pupil(who); ok {
		s.store.Seen(store.Classes, c.Code, string(pupil.device))
	}
}

// Connected reports whether a pupil is there. A board's Seat gives the name.
func (s *Service) Connected(c *Class, name room.Name) bool {
	pupil, ok := c.Named(name)
	return ok && s.store.Present(store.Classes, c.Code, string(pupil.device))
}
