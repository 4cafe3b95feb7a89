package coach

import (
	"slices"

	"asobiban/game"
)

// A trace is a line played out. Every reason is read from one, never from a score.
type trace struct {
	game  *game.Game
	moves []game.Move
	// boards holds the position before each move, and then the last one.
	boards []game.Position
}

func playOut(g *game.Game, p game.Position, moves []game.Move) trace {
	t := trace{g, moves, []game.Position{p}}
	for _, m := range moves {
		p = p.Clone()
		p.Play(m)
		t.boards = append(t.boards, p)
	}
	return t
}

func (t trace) mover() game.Side { return t.boards[0].Turn() }

func (t trace) end() game.Position { return t.boards[len(t.moves)] }

func (t trace) first(plies int) trace {
	plies = min(plies, len(t.moves))
	return trace{t.game, slices.Clip(t.moves[:plies]), t.boards[:plies+1]}
}

// gain is how far a side's lead has grown after some plies.
func (t trace) gain(side game.Side, plies int) int {
	lead := func(p game.Position) int { return p.Score(side) - p.Score(side.Other()) }
	return lead(t.boards[plies]) - lead(t.boards[0])
}

// swing is what the move at a ply gained for the side that made it.
func (t trace) swing(ply int) int {
	side := t.boards[ply].Turn()
	return t.gain(side, ply+1) - t.gain(side, ply)
}

// lastingGain cuts the line where a side has won something that it keeps to
// the line's end, with any taking back done. It gives 0 if there is no such place.
func (t trace) lastingGain(side game.Side, within int) (cut trace, gain int) {
	last := len(t.moves)
	kept := func(plies int) int {
		least := t.gain(side, last)
		for ; plies < last; plies++ {
			if t.swing(plies) == 0 { // In the middle of an exchange, the count means nothing.
				least = min(least, t.gain(side, plies))
			}
		}
		return least
	}
	for plies := 1; plies <= min(last, within); plies++ {
		calm := plies == last || t.swing(plies) == 0
		if now := t.gain(side, plies); calm && now > 0 && kept(plies) > 0 && t.swing(plies-1) != 0 && 2*now >= kept(min(last, within)) {
			return t.first(plies), now
		}
	}
	return trace{}, 0
}

// biggest gives the ply of the move by which a side gained most, or -1.
func (t trace) biggest(side game.Side) int {
	best, most := -1, 0
	for ply := range t.moves {
		if t.boards[ply].Turn() == side && t.swing(ply) > most {
			best, most = ply, t.swing(ply)
		}
	}
	return best
}

// reaching gives the ply at which a side first moves to one of some squares, or -1.
func (t trace) reaching(side game.Side, squares game.Set) int {
	for ply, m := range t.moves {
		if t.boards[ply].Turn() == side && squares.Has(m.To()) {
			return ply
		}
	}
	return -1
}

func only(sq game.Square) game.Set { return game.Set{}.With(sq) }
