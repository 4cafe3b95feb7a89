package class

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"asobiban/game"
	"asobiban/session/store"
)

// Update applies change to the newest class and saves it, unless nothing
// changed. It runs change again if another instance saved first.
func (s *Service) Update(ctx context.Context, code string, change func(*Class) error) (*Class, error) {
	// doubtful are the games that an attempt made or dropped. The saved class says which stand.
	var doubtful []pairing
	var renewed bool
	c, err := s.classes.Update(ctx, code, func(c *Class) error {
		if c.own.Deleted {
			return ErrNotFound
		}
		c.now, c.isNear = s.now(), func(p Pupil) bool { return s.isNear(code, p) }
		before, firstNew := slices.Clone(c.games()), c.own.Boards
		renewed = c.passTime()
		if err := change(c); err != nil {
			return err
		}
		if err := s.arrange(ctx, c); err != nil {
			return err
		}
		c.schedule()
		made := slices.DeleteFunc(slices.Clone(c.games()), func(g pairing) bool { return g.Board < firstNew })
		doubtful = slices.Concat(doubtful, made, c.without(before))
		return each(ctx, len(made), func(ctx context.Context, i int) error {
			_, _, err := s.rooms.OpenBoard(ctx, c.describe(made[i]))
			return err
		})
	})
	if errors.Is(err, ErrNotFound) {
		return nil, err
	}
	// After any other error the save may yet have happened, so every room stays.
	if _, refused := errors.AsType[game.Reason](err); c != nil && (err == nil || refused) {
		s.tidy(context.WithoutCancel(ctx), c, doubtful, renewed && err == nil)
	}
	return c, err
}

// passTime ends a meeting or a round whose time is up, and reports whether the class's own time began again.
func (c *Class) passTime() (renewed bool) {
	if lapse := c.lapsesAt(); c.own.Used != 0 && lapse != 0 && c.now.Unix() >= lapse {
		c.endMeeting()
	}
	if ends, timed := c.Ends(); timed && !c.now.Before(ends) {
		c.beginStop()
	}
	if renewed = !c.usedLately(c.now); renewed {
		c.own.Used = c.now.Unix()
	}
	return renewed
}

// schedule pairs the finishers of free play, and notes when the class next changes by itself.
func (c *Class) schedule() {
	c.own.Due = sooner(c.pairFinishers(newRand()), c.lapsesAt())
	if ends, timed := c.Ends(); timed {
		c.own.Due = sooner(c.own.Due, ends.Unix())
	}
}

// without gives those of some games that the class no longer has.
func (c *Class) without(games []pairing) []pairing {
	type identity struct {
		board int
		salt  uint32
	}
	kept := map[identity]bool{}
	for _, round := range c.Rounds[max(len(c.Rounds)-2, 0):] {
		for _, g := range round.games {
			kept[identity{g.Board, g.Salt}] = true
		}
	}
	return slices.DeleteFunc(games, func(g pairing) bool { return kept[identity{g.Board, g.Salt}] })
}

// tidy follows a change. What it fails to do costs only space, or is tried again within the hour.
func (s *Service) tidy(ctx context.Context, c *Class, doubtful []pairing, renewed bool) {
	var err error
	if len(doubtful) > 0 {
		err = s.deleteBoards(ctx, c.codesOf(c.without(doubtful)))
	}
	if renewed && c.own.Archived > 0 {
		err = errors.Join(err, s.store.Renew(ctx, store.Rounds, c.Code, historyExpires()))
	}
	if err != nil {
		slog.Warn("could not tidy up after a change to a class", "error", err)
	}
}
