package class

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"asobiban/session/internal/stored"
	"asobiban/session/store"
)

// Earlier rounds stay in the class's own row until there are this many of
// them, or of their games.
const (
	roundsInRow = 20
	gamesInRow  = 200
)

// volume is a row of history: rounds that can no longer change.
type volume struct {
	From   int        `cbor:"1,keyasint"`
	Rounds []roundRow `cbor:"2,keyasint"`
}

// historyExpires is a day after the class, whose use renews it at most hourly.
func historyExpires() time.Time { return time.Now().Add(KeptFor + 24*time.Hour) }

// archive moves earlier rounds out to the history, and deletes their boards.
// If that fails they stay where they are, until the next round tries again.
func (s *Service) archive(ctx context.Context, c *Class) *Class {
	from, to := c.own.Archived, len(c.Rounds)-1
	if c.Tournament.Open {
		to = min(to, c.Tournament.From)
	}
	if to <= from {
		return c
	}
	games := gamesOf(c.Rounds[from:to])
	if to-from < roundsInRow && len(games) < gamesInRow {
		return c
	}
	lighter, err := s.moveOut(ctx, c, from, to)
	if err == nil {
		c, err = lighter, s.deleteBoards(ctx, c.codesOf(games))
	}
	if err != nil {
		slog.Warn("could not move a class's earlier rounds to its history", "error", err)
	}
	return c
}

func (s *Service) moveOut(ctx context.Context, c *Class, from, to int) (*Class, error) {
	row := store.Row{Owner: c.Code, Expires: historyExpires(), Data: stored.Encode(volume{from, rowsOf(c.Rounds[from:to])})}
	// A conflict is the same volume, from another instance.
	if err := s.store.Save(ctx, store.Rounds, fmt.Sprintf("%s %d-%d", c.Code, from, to), row); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	return s.Update(ctx, c.Code, func(c *Class) error {
		if c.own.Archived < to {
			for i, r := range c.tallied(true, c.Rounds[c.own.Archived:to]) {
				c.Pupils[i].past = r.tally
			}
			clear(c.Rounds[:to])
			c.own.Archived = to
		}
		return nil
	})
}

// WithHistory gives a copy of a class in which no round is blank. It is for reports.
func (s *Service) WithHistory(ctx context.Context, c *Class) (*Class, error) {
	if c.own.Archived == 0 {
		return c, nil
	}
	rows, err := s.store.List(ctx, store.Rounds, c.Code, maxRounds)
	if err != nil {
		return nil, err
	}
	whole := *c
	whole.Rounds = slices.Clone(c.Rounds)
	for _, row := range rows {
		var v volume
		err := stored.Decode(row.Data, &v)
		rounds, ok := roundsOf(v.Rounds)
		if err != nil || !ok || v.From < 0 {
			slog.Warn("ignoring a damaged row of a class's history", "error", err)
			continue
		}
		copy(whole.Rounds[min(v.From, c.own.Archived):c.own.Archived], rounds)
	}
	return &whole, nil
}

func gamesOf(rounds []Round) (games []pairing) {
	for _, round := range rounds {
		games = append(games, round.games...)
	}
	return games
}

func (s *Service) deleteBoards(ctx context.Context, codes []string) error {
	return each(ctx, len(codes), func(ctx context.Context, i int) error { return s.store.Delete(ctx, store.Rooms, codes[i]) })
}
