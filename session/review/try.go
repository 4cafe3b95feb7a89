package review

import (
	"context"

	"asobiban/game"
	"asobiban/game/coach"
)

// rememberedTries bounds the answers that are kept while their lines are played out on a page.
const rememberedTries = 2048

// A Try is the coach's answer to a second try.
type Try struct {
	Right  bool
	Reason coach.Reason
}

type tryKey struct {
	game string
	ply  int
	move game.Move
}

// Try judges another move at the turn of one of a match's mistakes. It goes before any review.
func (s *Service) Try(ctx context.Context, m *game.Match, turn coach.Turn, mistake coach.Note, move game.Move) (Try, error) {
	key := tryKey{keyOf(m), mistake.Ply, move}
	s.mu.Lock()
	try, known := s.tries[key]
	s.tickets++
	place := ticket{answering, s.tickets}
	s.mu.Unlock()
	if known {
		return try, nil
	}
	err := s.gate.enter(ctx, place)
	if err != nil {
		return Try{}, err
	}
	defer s.gate.leave()
	if try.Right, try.Reason, err = turn.Retry(ctx, mistake, move); err != nil {
		return Try{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.tries) >= rememberedTries {
		clear(s.tries)
	}
	s.tries[key] = try
	return try, nil
}
