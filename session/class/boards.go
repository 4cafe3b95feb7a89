package class

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"asobiban/game"
	"asobiban/session/room"
	"asobiban/session/store"
)

// Boards gives the rooms of the latest round, in the order of BoardCodes.
func (s *Service) Boards(ctx context.Context, c *Class) ([]*room.Room, error) {
	boards := make([]*room.Room, len(c.games()))
	err := each(ctx, len(boards), func(ctx context.Context, i int) (err error) {
		boards[i], err = s.board(ctx, c, c.games()[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	return boards, nil
}

// BoardOf gives a pupil's room in the latest round, or nil if they have none.
// They play in it as Class.Player.
func (s *Service) BoardOf(ctx context.Context, c *Class, who string) (*room.Room, error) {
	g, ok := c.gameOf(who)
	if !ok {
		return nil, nil
	}
	return s.board(ctx, c, g)
}

// board loads a game's room, and brings it into line with the class.
func (s *Service) board(ctx context.Context, c *Class, g pairing) (*room.Room, error) {
	if c.at(stopped) {
		return s.finishedBoard(ctx, c, g)
	}
	r, made, err := s.rooms.OpenBoard(ctx, c.describe(g))
	if err != nil {
		return nil, err
	}
	if made && s.isGone(ctx, c.Code) {
		return nil, errors.Join(ErrNotFound, s.store.Delete(ctx, store.Rooms, r.Code))
	}
	for side, seat := range r.Seats {
		if seat.Computer == 0 && c.indexNamed(seat.Name) < 0 && !r.Match.Outcome().Over() {
			return s.rooms.Update(ctx, r.Code, func(r *room.Room) error { return r.SeatComputer(game.Side(side), computerLevel) })
		}
	}
	return r, nil
}

// isGone catches a class that was deleted while one of its rooms was being made.
func (s *Service) isGone(ctx context.Context, code string) bool {
	c, err := s.classes.Load(ctx, code)
	return errors.Is(err, ErrNotFound) || err == nil && c.deleted
}

// finishedBoard still shows the result of a room that has expired.
func (s *Service) finishedBoard(ctx context.Context, c *Class, g pairing) (*room.Room, error) {
	r, err := s.rooms.Load(ctx, c.boardCode(g.board))
	if errors.Is(err, room.ErrNotFound) {
		if r, err = c.describe(g).Room(); err == nil {
			r.StopWith(g.result)
		}
	}
	return r, err
}

// Join adds a pupil, with a roll number or "". During a round they get a game at
// once: with a pupil who has not yet moved against the computer, or else with
// the computer. Joining again changes at most the roll number.
func (s *Service) Join(ctx context.Context, code, who, roll string) (*Class, error) {
	return s.Update(ctx, code, func(c *Class) error {
		if _, joined := c.Pupil(who); joined && roll == "" {
			return nil
		} else if joined {
			return c.setRoll(who, roll)
		}
		name, err := c.admit(who, roll)
		if err != nil || !c.Playing() {
			return err
		}
		return s.fitIn(ctx, c, name)
	})
}

func (s *Service) fitIn(ctx context.Context, c *Class, latecomer room.Name) error {
	round := c.round()
	for i, g := range slices.Backward(round.games) {
		if g.players[game.Second] != computer {
			continue
		}
		r, err := s.rooms.Load(ctx, c.boardCode(g.board))
		switch {
		case errors.Is(err, room.ErrNotFound) || err == nil && !hasBegun(r):
			round.games[i] = c.newGame([2]room.Name{g.players[game.First], latecomer})
			return nil
		case err != nil:
			return err
		}
	}
	round.games = append(round.games, c.newGame([2]room.Name{latecomer, computer}))
	return nil
}

// hasBegun reports whether the pupil who faces the computer has done anything worth keeping.
func hasBegun(r *room.Room) bool {
	return r.Match.LastMove(game.First) >= 0 || r.Match.Outcome().Over()
}

// each does n pieces of work, a few at a time, so that they share commits.
func each(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i := range n {
		group.Go(func() error { return work(ctx, i) })
	}
	return group.Wait()
}
