package review

import (
	"context"
	"errors"
	"fmt"
	"time"

	"asobiban/game"
	"asobiban/game/coach"
	"asobiban/session/store"
)

// A job is one review, under way or lately finished. The Service's lock guards all but its key.
type job struct {
	key    string
	ticket ticket
	review coach.Review
	err    error
	// changed is closed, and replaced, whenever the review is.
	changed chan struct{}
	askers  [2]bool
	// row is where to store the review once it is done, or nil.
	row *store.Row
}

func (j *job) urgency() urgency {
	for side, asked := range j.askers {
		switch {
		case !asked || len(j.review.Moments[side]) > 0:
		case j.review.Percent < coach.TurningPercent:
			return opening
		default:
			return awaited
		}
	}
	return finishing
}

func (j *job) publish(review coach.Review) {
	close(j.changed)
	j.review, j.changed = review, make(chan struct{})
	j.ticket.urgency = j.urgency()
}

// work outlives the request that began it, so that the next one finds it further on.
func (s *Service) work(j *job, g *game.Game, record game.Record, asker game.Side) {
	review, err := s.study(j, g, record, asker)
	s.mu.Lock()
	j.err = err
	j.publish(review)
	row := j.row
	if err != nil {
		delete(s.jobs, j.key)
	} else if s.finished = append(s.finished, j.key); len(s.finished) > remembered {
		delete(s.jobs, s.finished[0])
		s.finished = s.finished[1:]
	}
	s.mu.Unlock()
	if err == nil && row != nil {
		s.save(j.key, *row, review)
	}
}

func (s *Service) study(j *job, g *game.Game, record game.Record, asker game.Side) (review coach.Review, err error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	advance := func(sofar coach.Review) ticket {
		s.mu.Lock()
		defer s.mu.Unlock()
		j.publish(sofar)
		return j.ticket
	}
	if err := s.gate.enter(ctx, advance(review)); err != nil {
		return review, err
	}
	defer s.gate.leave()
	defer func() { // No handler's recovery covers this goroutine, and one game must not end the server.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the coach failed on a game of %s: %v", g.Name, fault)
		}
	}()
	m, err := game.Load(g, record)
	if err != nil {
		return review, err
	}
	return coach.Study(ctx, m, asker, func(sofar coach.Review) {
		select {
		case <-s.stop:
			cancel()
		default:
			s.gate.yield(advance(sofar))
		}
	})
}

// keep stores a job's review, now or when it is done.
func (s *Service) keep(j *job, row store.Row) {
	s.mu.Lock()
	review := j.review
	j.row = &row
	s.mu.Unlock()
	if review.Done() {
		s.save(j.key, row, review)
	}
}

// save only warns of a failure, since the review can be worked out again.
func (s *Service) save(key string, row store.Row, review coach.Review) {
	row.Data, row.Expires = encode(review), time.Now().Add(store.SchoolYear)
	if err := s.db.Save(context.Background(), store.Reviews, key, row); err != nil && !errors.Is(err, store.ErrConflict) {
		s.log.Warn("a review was not stored", "error", err)
	}
}
