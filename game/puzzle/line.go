package puzzle

import "asobiban/game"

// A line is a solution played out, for the tests of theme and grade. The solver's plies are the even ones.
type line struct {
	Puzzle
	// before holds the position before each ply, and then the last.
	before []game.Position
}

func (p Puzzle) line() line {
	l := line{p, []game.Position{p.Start()}}
	for ply, m := range p.Solution {
		l.before = append(l.before, played(l.before[ply], m))
	}
	return l
}

func (l line) end() game.Position { return l.before[len(l.Solution)] }

// lastOwn is the solver's last ply.
func (l line) lastOwn() int { return (len(l.Solution) - 1) &^ 1 }

// taken gives what a ply captures, and nothing past the end.
func (l line) taken(ply int) game.Set {
	if ply >= len(l.Solution) {
		return game.Set{}
	}
	return captured(l.before[ply], l.Solution[ply])
}

func (l line) takes(ply int) bool { return l.taken(ply).Len() > 0 }

// piece gives the upper-case letter on a square before a ply, or zero.
func (l line) piece(ply int, sq game.Square) byte { return l.before[ply].At(sq).Piece &^ ('a' - 'A') }

func (l line) mover(ply int) byte { return l.piece(ply, l.Solution[ply].From()) }

// anyOwn reports whether one of the solver's plies passes a test.
func (l line) anyOwn(test func(ply int) bool) bool {
	for ply := 0; ply < len(l.Solution); ply += 2 {
		if test(ply) {
			return true
		}
	}
	return false
}

func (l line) defends() bool { return l.Goal == Goal{Aim: Gain} }

// defenceTheme tells running away from getting help.
func (l line) defenceTheme() string {
	if l.before[0].Threatened().Has(l.Solution[0].From()) {
		return "escape"
	}
	return "guard"
}

// sacrifices reports whether the piece that moved first is taken, for less than it is worth.
func (l line) sacrifices() bool {
	solver := l.before[0].Turn()
	return !l.Game.Placing && len(l.Solution) > 2 && l.taken(1).Has(l.Solution[0].To()) && lead(l.before[2], solver) < lead(l.before[0], solver)
}

// threatensTwo reports whether the first move leaves two threats, of which the second move carries out one.
func (l line) threatensTwo() bool {
	threats, taken := l.before[1].Threatened(), l.taken(2)
	return meets(threats, taken) && threats.Union(taken) != taken
}

func meets(a, b game.Set) bool { return a.Union(b).Len() < a.Len()+b.Len() }

// A place is a square as column and row, or the way from one square to another.
type place struct{ x, y int }

func (l line) place(sq game.Square) place {
	return place{int(sq) % len(l.Game.Files), int(sq) / len(l.Game.Files)}
}

func (l line) way(from, to game.Square) place {
	a, b := l.place(from), l.place(to)
	return place{b.x - a.x, b.y - a.y}
}

// step gives the square one way on from another, or NoSquare off the board.
func (l line) step(sq game.Square, way place) game.Square {
	at := l.place(sq)
	x, y := at.x+way.x, at.y+way.y
	if x < 0 || y < 0 || x >= len(l.Game.Files) || y >= len(l.Game.Ranks) {
		return game.NoSquare
	}
	return game.Square(y*len(l.Game.Files) + x)
}

func (p place) length() int { return max(p.x, -p.x, p.y, -p.y) }

// direction shortens a way to one step.
func (p place) direction() place { return place{min(max(p.x, -1), 1), min(max(p.y, -1), 1)} }

func (p place) straight() bool { return p.x == 0 || p.y == 0 }

func (p place) diagonal() bool { return p.x == p.y || p.x == -p.y }
