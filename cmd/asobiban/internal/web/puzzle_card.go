package web

import (
	"context"
	"hash/fnv"
	"slices"

	"asobiban/game"
	"asobiban/game/puzzle"
	"asobiban/session/card"
)

// suitedPuzzle chooses this request's next puzzle. It stores nothing.
func (s *server) suitedPuzzle(ctx context.Context, g *game.Game, theme string) (puzzle.Puzzle, error) {
	if p, assigned, err := s.assignedPuzzle(ctx, g); err != nil || assigned && theme == "" {
		return p, err
	}
	h, err := s.cardHolder(ctx)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	mine, err := s.cards.Load(ctx, h.id)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	seed := fnv.New32a()
	_, _ = seed.Write([]byte(h.id)) // A hash cannot fail.
	p, ok := mine.Progress(g).Next(g, theme, uint64(seed.Sum32()))
	if !ok {
		return p, errNotFound
	}
	return p, nil
}

// puzzleOnCard gives a board whose results go onto this request's card.
func (s *server) puzzleOnCard(ctx context.Context, p puzzle.Puzzle) *puzzleBoard {
	return &puzzleBoard{
		puzzle: p,
		note:   func(solved bool) error { return s.notePuzzle(ctx, p, solved) },
		stamped: func() bool {
			mine, err := s.loadCard(ctx)
			return err == nil && mine.Progress(p.Game).JustEarned(p)
		},
	}
}

func (s *server) notePuzzle(ctx context.Context, p puzzle.Puzzle, solved bool) error {
	mine, err := s.updateCard(ctx, func(c *card.Card) error {
		if c.LastGame = p.Game.Name; solved {
			c.Progress(p.Game).Solve(p)
		} else {
			c.Progress(p.Game).Stumble(p)
		}
		return nil
	})
	if err != nil || !solved {
		return err
	}
	if err := s.keepMistakes(ctx, p.Game, mine.Progress(p.Game).Searched); err != nil { // She has solved it all the same.
		s.Log.Error("cannot make puzzles of a past game", "error", err)
	}
	return s.noteAssigned(ctx, p)
}

// keepMistakes makes puzzles of her latest game, unless that is the one searched
// before. Doing so as she solves a puzzle costs nothing for those who only play.
func (s *server) keepMistakes(ctx context.Context, g *game.Game, searched string) error {
	h, err := s.cardHolder(ctx)
	if err != nil {
		return err
	}
	past, err := s.cards.PastGames(ctx, h.id)
	// An imported game, or one from a position, may be somebody else's.
	latest := slices.IndexFunc(past, func(p card.Past) bool { return p.Record.Game == g.Name && p.Outcome.Over() && !p.Prepared })
	if err != nil || latest < 0 || past[latest].ID == searched {
		return err
	}
	m, err := game.Load(g, past[latest].Record)
	if err != nil {
		return err
	}
	mistakes := new(puzzle.Scout).Mistakes(ctx, m, past[latest].Side)
	_, err = s.updateCard(ctx, func(c *card.Card) error {
		c.Progress(g).Searched = past[latest].ID
		for _, p := range mistakes {
			c.Progress(g).Remember(p)
		}
		return nil
	})
	return err
}
