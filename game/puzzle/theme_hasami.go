package puzzle

import "asobiban/game"

var hasamiKind = kind{
	aim: Gain, margin: 1, takeNow: true, few: 9, many: 13,
	themes:  []string{"sandwich", "several", "two-ways", "corner", "surround", "escape", "guard", "double-threat", "chase", "take-back", "finish"},
	themeOf: hasamiTheme,
}

func hasamiTheme(l line) string {
	switch {
	case l.defends():
		return l.defenceTheme()
	case l.anyOwn(func(ply int) bool { return l.surrounds(ply) && meets(l.taken(ply), Corners(l.Game)) }):
		return "corner"
	case l.anyOwn(l.surrounds):
		return "surround"
	case l.anyOwn(func(ply int) bool { return l.directions(ply) > 1 }):
		return "two-ways"
	case l.Turns() == 1 && l.taken(0).Len() > 1:
		return "several"
	case l.Goal.Aim == Win:
		return "finish"
	case l.Turns() == 1:
		return "sandwich"
	case l.takes(1):
		return "take-back"
	case l.threatensTwo():
		return "double-threat"
	}
	return "chase"
}

// directions counts the ways, from the moved piece, in which a ply captures.
func (l line) directions(ply int) int {
	ways := map[place]bool{}
	for sq := range l.taken(ply).All() {
		ways[l.way(l.Solution[ply].To(), sq).direction()] = true
	}
	return len(ways)
}

// surrounds reports whether a ply captures a piece that it does not sandwich.
func (l line) surrounds(ply int) bool {
	taken, solver := l.taken(ply), l.before[0].Turn()
	for sq := range taken.All() {
		way := l.way(l.Solution[ply].To(), sq)
		if !way.straight() {
			return true
		}
		for taken.Has(sq) {
			sq = l.step(sq, way.direction())
		}
		if sq == game.NoSquare || l.before[ply+1].At(sq).Owner != solver {
			return true
		}
	}
	return false
}
