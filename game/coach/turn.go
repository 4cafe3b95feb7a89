package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"asobiban/game"
	"asobiban/game/search"
)

// solveCost covers Othello with 14 empty squares, even with traps on them.
const solveCost = 230_000

// repeatPlies is as far back as a position can come again, since every game is drawn by then without a capture.
const repeatPlies = 200

var searchers = sync.Pool{New: func() any { return new(search.Searcher) }}

// A Turn is a position in which somebody has to move.
type Turn struct {
	Game *game.Game
	// Position holds only what the mover may see.
	Position game.Position
	// Keys are those of Match.Keys. Without them no repetition is foreseen.
	Keys []uint64
}

// Now gives the turn that a match has reached.
func Now(m *game.Match) Turn { return Turn{m.Game(), m.View(m.Turn()), m.Keys()} }

// Turns gives the turn before each move of a match, as its player saw it then.
func Turns(m *game.Match) ([]Turn, error) {
	record, keys := m.Record(), m.Keys()
	at, err := m.Game().Parse(m.Rules().Name, cmp.Or(record.Start, m.Rules().Start))
	if err != nil {
		return nil, err
	}
	turns := make([]Turn, len(record.Moves))
	for ply, move := range record.Moves {
		turns[ply] = Turn{m.Game(), at.Clone(), nil}
		if keys != nil {
			turns[ply].Keys = keys[max(ply-repeatPlies, 0) : ply+1]
		}
		turns[ply].Position.Hide(at.Turn())
		at.Play(move)
	}
	return turns, nil
}

// analyse finds the best line, and those of some other moves. It takes about
// three quarters of the nodes, and runs over them rather than waste a pass.
func (t Turn) analyse(ctx context.Context, nodes int, with ...game.Move) (search.Analysis, error) {
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)
	return s.Analyse(ctx, t.Position, t.Keys, search.Limits{Nodes: 2 * nodes, Enough: nodes / 2, Solve: solveCost, With: with})
}

// trace plays a line out. A forced end that the search's line stops short of is searched for again.
func (t Turn) trace(ctx context.Context, line search.Line) trace {
	played := playOut(t.Game, t.Position, line.Moves)
	for line.Score.Unit == search.Plies && len(played.moves) < longWin && !played.end().Outcome().Over() {
		rest, err := Turn{Game: t.Game, Position: played.end()}.analyse(ctx, lookNodes)
		if err != nil || rest.Lines[0].Score.Unit != search.Plies {
			break
		}
		played = playOut(t.Game, t.Position, slices.Concat(played.moves, rest.Lines[0].Moves))
	}
	return played
}
