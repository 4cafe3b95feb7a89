package transcript

import (
	"slices"

	"asobiban/game"
)

var errMissingMove = game.Reason{Code: "record.missing_move"}

// tally counts the moves before one, in each way that people count passes.
type tally struct{ plies, written, played int }

// numbering is one way to number a game's moves.
type numbering struct {
	count func(tally) int
	// each is how many moves share a number, and skipped how many of the
	// first number's moves came before the start.
	each, skipped int
	// first is the first move's number, once known is set.
	first int
	known bool
}

// numberings holds the ways that fit a record so far. When none is left, a
// move is missing, and those after it would go to the wrong side.
type numberings []numbering

func numberingsOf(m *game.Match) *numberings {
	// Only a game from a position may begin at any number.
	usual := m.Record().Start == "" || m.Record().Start == m.Rules().Start
	var ways numberings
	for _, count := range []func(tally) int{
		func(t tally) int { return t.plies }, func(t tally) int { return t.written }, func(t tally) int { return t.played },
	} {
		ways = append(ways, numbering{count, 1, 0, 1, usual}, numbering{count, 2, int(m.Turn()), 1, usual})
		if !m.Game().PGN && !usual {
			ways = append(ways, numbering{count, 2, int(m.Turn().Other()), 1, false})
		}
	}
	return &ways
}

func (ways *numberings) check(move written, before tally, turn game.Side) error {
	if move.side != game.Nobody && move.side != turn {
		return errMissingMove
	}
	if move.number == 0 {
		return nil
	}
	firstBy := func(way numbering) int { return move.number - (way.count(before)+way.skipped)/way.each }
	*ways = slices.DeleteFunc(*ways, func(way numbering) bool { return way.known && way.first != firstBy(way) })
	for i, way := range *ways {
		(*ways)[i].first, (*ways)[i].known = firstBy(way), true
	}
	if len(*ways) == 0 {
		return errMissingMove
	}
	return nil
}
