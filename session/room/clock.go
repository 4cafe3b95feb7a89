package room

import (
	"context"
	"errors"
	"time"
)

// KeepTime ends the games whose time runs out while nobody clicks, until stop
// is closed. Every instance runs it, and one at a time does the work.
func (s *Service) KeepTime(stop <-chan struct{}) {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	for seen := int64(0); ; {
		select {
		case <-stop:
			return
		case <-ticker.C:
			seen = s.keepTime(context.Background(), seen)
		}
	}
}

// keepTime does one beat's work, unless another instance has beaten since the
// version seen. A failure needs no report: it is downtime, and requests report their own.
func (s *Service) keepTime(ctx context.Context, seen int64) (version int64) {
	u, err := s.time.read(ctx)
	if err != nil {
		return seen
	} else if len(u.Due) == 0 || u.Version != seen {
		return u.Version
	}
	now, looked := u.at(s.time.wall()), map[string]*Room{}
	for code, due := range u.Due {
		if due > now {
			continue
		}
		if r, err := s.Load(ctx, code); err == nil || errors.Is(err, ErrNotFound) {
			looked[code] = r
		}
	}
	u, err = s.time.beat(ctx, func(due map[string]time.Duration) {
		for code, r := range looked {
			if delete(due, code); r != nil && r.game.Clock.Running {
				due[code] = r.game.Clock.Earliest()
			}
		}
	})
	if err != nil {
		return seen
	}
	return u.Version
}

// tick tells a timed game the moment, and reports whether its time has run out.
func (s *Service) tick(ctx context.Context, r *Room) (out bool, err error) {
	if !r.game.Terms.Time.Timed() {
		return false, nil
	}
	u, err := s.time.recent(ctx)
	return err == nil && r.game.Tick(u.at(s.time.wall())), err
}

// onTime gives a room that was just loaded as it stands now.
func (s *Service) onTime(ctx context.Context, r *Room) (*Room, error) {
	switch out, err := s.tick(ctx, r); {
	case err != nil:
		return nil, err
	case out:
		return s.Update(ctx, r.Code, func(*Room) error { return nil })
	}
	s.watchClock(ctx, r)
	return r, nil
}

// watchClock puts a running clock on KeepTime's list. If that fails, the next look at the room tries again.
func (s *Service) watchClock(ctx context.Context, r *Room) {
	clock := r.game.Clock
	if !clock.Running {
		return
	}
	u, err := s.time.recent(ctx)
	if err != nil {
		return
	}
	if due, listed := u.Due[r.Code]; listed && due > clock.Deadline() || !listed && len(u.Due) < maxWatched {
		_, _ = s.time.beat(ctx, func(due map[string]time.Duration) { due[r.Code] = clock.Earliest() })
	}
}

func (r *Room) timeOut() error {
	side := r.game.Clock.Side
	r.game.TimeOut()
	return r.follow(TimedOut, side, nil)
}
