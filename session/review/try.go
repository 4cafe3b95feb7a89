package review

import (
	"context"

	"asobiban/game"
	"asobiban/game/coach"
)

// rememberedTries bounds the answers that are kept while their lines are played out on a page.
const rememberedTries = 2048

// An answer is the coach's to a second try.
type answer struct {
	right  bool
	reason coach.Reason
}

type tryKey struct {
	game string
	ply  int
	move game.Move
}

// try judges another move at the turn of one of a match's mistakes. It goes before any review.
func (s *Service) try(ctx context.Context, m *game.Match, turn coach.Turn, mistake coach.Note, move game.Move) (answer, error) {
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
		return answer{}, err
	}
	defer s.gate.leave()
	if try.right, try.reason, err = turn.Retry(ctx, mistake, move); err != nil {
		return answer{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.tries) >= rememberedTries {
		clear(s.tries)
	}
	s.tries[key] = try
	return try, nil
}
