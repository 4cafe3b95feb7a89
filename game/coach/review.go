package coach

import (
	"context"

	"asobiban/game"
)

const (
	// MaxMoments is the most mistakes that a side is shown.
	MaxMoments = 3
	// TurningPercent is how far a review has got when both sides' turning points have been sought.
	TurningPercent = 40
)

// A Review is what the coach says of a game.
type Review struct {
	// Percent says how much of the work is done. Before 100 there are no Notes
	// and no Proud, and a side's Moments hold at most its turning point, which is final.
	Percent int `json:"percent"`
	// Notes has one for each ply.
	Notes []Note `json:"notes"`
	// Moments holds each side's weightiest mistakes, the turning point first.
	Moments [2][]Note `json:"moments"`
	// Proud holds each side's best move, or a Note with no Move.
	Proud [2]Note `json:"proud"`
}

// Done reports whether the review is whole.
func (r Review) Done() bool { return r.Percent == 100 }

// Findings counts a side's mistakes by their why.
func (r Review) Findings(side game.Side) map[Why]int {
	counts := map[Why]int{}
	for _, note := range r.Notes {
		if note.Side == side && note.Verdict == Mistake {
			counts[note.Reason.Why]++
		}
	}
	return counts
}

// Study reviews a match in about a second for 60 plies, and a few at most. It looks for
// the turning point of the side that asks first; the result is the same for either.
//
// Between two positions it calls report, if that is not nil, with the review
// so far. To make the work wait for its turn, report may block.
func Study(ctx context.Context, m *game.Match, asker game.Side, report func(Review)) (Review, error) {
	turns, err := Turns(m)
	if err != nil {
		return Review{}, err
	}
	s := study{style: styleOf(m.Game()), turns: turns, moves: m.Record().Moves, findings: make([]finding, len(turns)), report: report}
	if err := s.run(ctx, asker&1); err != nil {
		return Review{}, err
	}
	return s.review, nil
}

// Skim counts a side's plainest mistakes by their why, as Findings does, at a
// twentieth of a Study's cost. It is for adding up many games, not for showing a move.
func Skim(ctx context.Context, m *game.Match, side game.Side) (map[Why]int, error) {
	turns, err := Turns(m)
	if err != nil {
		return nil, err
	}
	var skimmed Review
	for ply, move := range m.Record().Moves {
		if turns[ply].Position.Turn() != side {
			continue
		}
		f, err := turns[ply].judge(ctx, move, share(quickNodes, len(turns)), finding{})
		if err != nil {
			return nil, err
		}
		if f.Reason.Why != Other { // In so quick a look, only what shows on the board is sure.
			skimmed.Notes = append(skimmed.Notes, f.Note)
		}
	}
	return skimmed.Findings(side), nil
}
