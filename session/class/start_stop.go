package class

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"asobiban/game"
	"asobiban/session/room"
)

var errRoundGoesOn = game.Reason{Code: "refused.round_goes_on"}

func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Pair starts a round. rounds is how many the teacher's page showed, so a
// double click does nothing. The round before must be stopped, or have no game
// left to play. After a tournament's last round it only ends that.
func (s *Service) Pair(ctx context.Context, code, who string, rounds int) (*Class, error) {
	c, err := s.Load(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case !c.IsTeacher(who):
		return c, ErrNotTeacher
	}
	var boards []*room.Room
	if len(c.Rounds) == rounds && c.Playing() {
		if boards, err = s.Boards(ctx, c); err != nil {
			return c, err
		}
	}
	c, err = s.Update(ctx, code, func(c *Class) error {
		if len(c.Rounds) != rounds {
			return nil
		}
		if c.Playing() {
			c.noteResults(boards)
			if slices.ContainsFunc(c.games(), func(g pairing) bool { return g.Result == game.Ongoing }) {
				return errRoundGoesOn
			}
			if c.round().state.Stage = stopped; c.TournamentOver() {
				return nil
			}
		}
		if c.at(stopping) {
			return errRoundGoesOn
		}
		return c.beginRound(newRand())
	})
	if err != nil {
		return c, err
	}
	return s.archive(ctx, c), nil
}

// Stop ends the round that the teacher's page showed, counting from 1, and
// decides its unfinished games. A move either counts or is refused.
func (s *Service) Stop(ctx context.Context, code, who string, round int) (*Class, error) {
	c, err := s.Update(ctx, code, func(c *Class) error {
		if !c.IsTeacher(who) {
			return ErrNotTeacher
		}
		if len(c.Rounds) == round {
			c.beginStop()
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

func (c *Class) beginStop() {
	if c.Playing() {
		c.round().state.Stage = stopping
	}
}

// finishStop can be run any number of times, by anybody.
func (s *Service) finishStop(ctx context.Context, c *Class) (*Class, error) {
	_, err, _ := s.once.Do(c.Code+" "+strconv.Itoa(len(c.Rounds))+" "+strconv.Itoa(c.round().state.Resumed), func() (any, error) {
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
	err = each(ctx, len(boards), func(ctx context.Context, i int) error {
		decided, err := s.rooms.Update(ctx, boards[i].Code, func(r *room.Room) error {
			r.Stop()
			return nil
		})
		if errors.Is(err, room.ErrNotFound) {
			boards[i].Stop() // The store had no space to make it.
			return nil
		}
		boards[i] = decided
		return err
	})
	if err != nil {
		return err
	}
	_, err = s.Update(ctx, c.Code, func(now *Class) error {
		if len(now.Rounds) == len(c.Rounds) && now.at(stopping) && now.round().state.Resumed == c.round().state.Resumed {
			now.noteResults(boards)
			now.round().state.Stage = stopped
		}
		return nil
	})
	return err
}

// CanResume reports whether the latest round was stopped with games unfinished, and still counts.
func (c *Class) CanResume() bool {
	return c.CanDiscard() && c.Meeting() && (c.round().Plan.Free || slices.ContainsFunc(c.round().games, func(g pairing) bool {
		return g.Cut || g.Result == game.Ongoing
	}))
}

// Resume takes up a stopped round again where it stood, without its timer. round is as for Stop.
func (c *Class) Resume(who string, round int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if len(c.Rounds) != round || !c.CanResume() {
		return nil
	}
	r := c.round()
	r.state, c.ShowStandings = roundState{Resumed: r.state.Resumed + 1}, false
	for i, g := range r.games {
		if g.Cut {
			r.games[i].Result, r.games[i].Ended, r.games[i].Cut = game.Ongoing, 0, false
		}
	}
	c.dropEmptyGames()
	return nil
}

// CanDiscard reports whether the latest round has stopped, and has not been discarded.
func (c *Class) CanDiscard() bool { return c.at(stopped) && !c.round().Discarded() }

// Discard strikes the latest round out of the standings once it has stopped, or puts it back.
func (c *Class) Discard(who string, round int, discarded bool) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if len(c.Rounds) == round && c.at(stopped) {
		c.round().state.Discarded = discarded
	}
	return nil
}
