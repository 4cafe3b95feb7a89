package class

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"asobiban/game"
	"asobiban/session/room"
)

// Pair starts a round. rounds is how many the teacher's page showed, so a
// double click does nothing. The round before must be stopped, or have no game left to play.
func (s *Service) Pair(ctx context.Context, code, who string, rounds int) (*Class, error) {
	c, err := s.Load(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case !c.IsTeacher(who):
		return c, ErrNotTeacher
	case len(c.Rounds) == rounds && c.Playing():
		if c, err = s.stopIfOver(ctx, c, who); err != nil {
			return c, err
		}
	}
	c, err = s.Update(ctx, code, func(c *Class) error {
		switch {
		case len(c.Rounds) != rounds:
			return nil
		case rounds > 0 && !c.at(stopped):
			return errRoundGoesOn
		}
		return c.beginRound(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	})
	if err == nil {
		_, err = s.Boards(ctx, c)
	}
	return c, err
}

var errRoundGoesOn = game.Reason{Code: "refused.round_goes_on"}

func (s *Service) stopIfOver(ctx context.Context, c *Class, who string) (*Class, error) {
	boards, err := s.Boards(ctx, c)
	if err != nil {
		return c, err
	}
	if slices.ContainsFunc(boards, func(r *room.Room) bool { return !r.Match.Outcome().Over() }) {
		return c, errRoundGoesOn
	}
	return s.Stop(ctx, c.Code, who, len(c.Rounds))
}

// Stop ends the round that the teacher's page showed, counting from 1, and
// decides its unfinished games. A move either counts or is refused.
func (s *Service) Stop(ctx context.Context, code, who string, round int) (*Class, error) {
	c, err := s.Update(ctx, code, func(c *Class) error {
		if !c.IsTeacher(who) {
			return ErrNotTeacher
		}
		if len(c.Rounds) == round && c.Playing() {
			c.round().stage = stopping
		}
		return nil
	})
	if err != nil || !c.at(stopping) {
		return c, err
	}
	finished, err := s.finishStop(ctx, c)
	if err != nil {
		return c, err
	}
	return finished, nil
}

// finishStop can be run any number of times, by anybody: an ended game never changes again.
func (s *Service) finishStop(ctx context.Context, c *Class) (*Class, error) {
	_, err, _ := s.stops.Do(c.Code+strconv.Itoa(len(c.Rounds)), func() (any, error) {
		return nil, s.decideGames(context.WithoutCancel(ctx), c)
	})
	if err != nil {
		return nil, err
	}
	return s.classes.Load(ctx, c.Code)
}

func (s *Service) decideGames(ctx context.Context, c *Class) error {
	boards, err := s.Boards(ctx, c)
	if err != nil {
		return err
	}
	err = each(ctx, len(boards), func(ctx context.Context, i int) (err error) {
		boards[i], err = s.rooms.Update(ctx, boards[i].Code, func(r *room.Room) error {
			r.Stop()
			return nil
		})
		return err
	})
	if err != nil {
		return err
	}
	_, err = s.Update(ctx, c.Code, func(now *Class) error {
		if len(now.Rounds) == len(c.Rounds) && now.at(stopping) {
			now.Rounds = now.withResults(boards).Rounds
			now.round().stage = stopped
		}
		return nil
	})
	return err
}
