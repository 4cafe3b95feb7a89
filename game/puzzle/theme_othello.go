package puzzle

import (
	"slices"

	"asobiban/game"
)

// Othello has no Gain: a child should not be taught to flip as many stones as she can.
var othelloKind = kind{
	aim: Corner, few: 24, many: 44, onlyRules: "plain",
	themes:  []string{"corner", "wipe-out", "last-moves", "diagonal", "edge", "wedge", "squeeze", "pass"},
	themeOf: othelloTheme,
}

func othelloTheme(l line) string {
	solver := l.before[0].Turn()
	switch {
	case l.end().Score(solver.Other()) == 0:
		return "wipe-out"
	case l.anyOwn(func(ply int) bool { return l.Solution[ply] == game.Pass }):
		return "" // The goal's sentence would promise her a move that she does not get.
	case slices.Contains(l.Solution, game.Pass):
		return "pass"
	case l.Goal.Aim == Win:
		return "last-moves"
	case l.Turns() == 1:
		return "corner"
	case l.anyOwn(l.wedges):
		return "wedge"
	case l.squeezes():
		return "squeeze"
	}
	last := l.lastOwn()
	for sq := range l.taken(last).All() {
		if !l.way(l.Solution[last].To(), sq).straight() {
			return "diagonal"
		}
	}
	return "edge"
}

// wedges reports whether a ply puts a stone on an edge between two of the opponent's.
func (l line) wedges(ply int) bool {
	p, sq := l.before[ply], l.Solution[ply].To()
	theirs := func(way place) bool {
		beside := l.step(sq, way)
		return beside != game.NoSquare && p.At(beside).Owner == p.Turn().Other()
	}
	for _, along := range []place{{1, 0}, {0, 1}} {
		onEdge := l.step(sq, place{along.y, along.x}) == game.NoSquare || l.step(sq, place{-along.y, -along.x}) == game.NoSquare
		if onEdge && theirs(along) && theirs(place{-along.x, -along.y}) {
			return true
		}
	}
	return false
}

// squeezes reports whether the opponent's own last stone, for want of a better place, opens the corner.
func (l line) squeezes() bool {
	last := l.lastOwn()
	return l.taken(last).Has(l.Solution[last-1].To())
}
