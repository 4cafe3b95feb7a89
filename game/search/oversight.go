package search

import (
	"slices"

	"asobiban/game"
	"asobiban/game/internal/grid"
)

// The odds of missing a move grow with each square that it travels, and by these factors.
const (
	// A child sees more of her own chances than of the other side's.
	ownFactor, replyFactor = 0.25, 1.0
	// She watches the piece that has just moved, and misses a second threat.
	unwatchedFactor = 2.0
)

// An oversight hides some of the mover's moves and of the replies to them. It
// is drawn once a turn, so a threat that is missed is missed in every line.
// The zero value hides nothing.
type oversight struct {
	odds  float64
	draw  uint64
	width int
	// watched is where the other side's last move ended.
	watched game.Square
}

func newOversight(m *game.Match, thousandths int, draw uint64) oversight {
	o := oversight{odds: float64(thousandths) / 1000, draw: draw, width: len(m.Game().Files), watched: game.NoSquare}
	if ply := m.LastMove(m.Turn().Other()); ply >= 0 {
		o.watched = m.Record().Moves[ply].To()
	}
	return o
}

func (o *oversight) misses(m game.Move, factor float64) bool {
	odds := o.odds * factor * float64(o.length(m))
	chance := float64(grid.Hash(grid.Hash(o.draw, uint64(m)), o.draw)>>11) / (1 << 53)
	return chance < odds/(1+odds)
}

// length counts the squares that a move travels. A placement counts as one.
func (o *oversight) length(m game.Move) int {
	if m.From() == game.NoSquare {
		return 1
	}
	from, to := int(m.From()), int(m.To())
	files, ranks := from%o.width-to%o.width, from/o.width-to/o.width
	return max(files, -files, ranks, -ranks)
}

// ofOwn drops the candidates that go unseen. A win at once never does, and one move always stays.
func (o *oversight) ofOwn(candidates []candidate) []candidate {
	missed := func(c candidate) bool { return c.score < decided && o.misses(c.move, ownFactor) }
	if o.odds == 0 || all(candidates, missed) {
		return candidates
	}
	return slices.DeleteFunc(candidates, missed)
}

// ofReplies drops the replies that go unseen. Where the other side must move,
// missing them all would look like a win, so then it sees them all.
func (o *oversight) ofReplies(replies []game.Move, mustMove bool) []game.Move {
	missed := func(m game.Move) bool {
		if m.From() != o.watched {
			return o.misses(m, replyFactor*unwatchedFactor)
		}
		return o.misses(m, replyFactor)
	}
	if o.odds == 0 || mustMove && all(replies, missed) {
		return replies
	}
	return slices.DeleteFunc(replies, missed)
}

func all[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}
