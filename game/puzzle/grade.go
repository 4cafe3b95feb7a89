package puzzle

import "asobiban/game"

// wideChoice is more first moves than a child will try in her head.
const wideChoice = 60

// gradeOf starts from the solver's turns, and adds for what hides the first move.
func (k kind) gradeOf(l line) int {
	start := l.before[0]
	pieces := occupied(l.Game, start, game.First).Len() + occupied(l.Game, start, game.Second).Len()
	crowded, decoyed := pieces > k.many, l.decoys() > 0
	// Stones must be counted to the end, where a corner is there to see.
	counting := l.Game.Placing && l.Goal.Aim == Win && l.Plies > 1
	switch {
	case l.Turns() == 1 && pieces <= k.few && !decoyed && !l.defends():
		return 1
	case l.Turns() == 1:
		return 2 + count(crowded, decoyed, l.defends(), counting)/2
	case l.walksIn():
		return l.Turns() + count(crowded && decoyed)
	case l.Turns() == 2:
		snags := count(crowded, decoyed, l.sacrifices(), l.calm(), counting, len(start.Moves(nil)) > wideChoice)
		return min(max(2+snags, 3), Grades)
	}
	return 4 + count(pieces > k.few)
}

// walksIn reports a race in which one animal takes the shortest way to the den, and is never hindered.
func (l line) walksIn() bool {
	way := l.way(l.Solution[0].From(), l.Solution[l.lastOwn()].To())
	steps := max(way.x, -way.x) + max(way.y, -way.y)
	return l.end().Outcome().Why == "end.den" && steps == l.Turns() && !l.sacrifices()
}

// decoys counts the wrong first moves that catch the eye as much as the right one: those that
// capture no less, or in Othello any beyond the first few.
func (l line) decoys() int {
	const takenInAtOnce = 4
	start := l.before[0]
	moves := start.Moves(nil)
	if l.Game.Placing {
		if l.Turns() == 1 && l.Goal.Aim == Corner {
			return 0
		}
		return max(len(moves)-takenInAtOnce, 0)
	}
	solver, decoys := start.Turn(), 0
	if l.end().Outcome().Over() && l.takes(0) && l.Turns() == 1 {
		return 0 // Nothing outshines the capture that ends the game.
	}
	for _, m := range moves {
		if m != l.Solution[0] && captured(start, m).Len() > 0 && lead(played(start, m), solver) >= lead(l.before[1], solver) {
			decoys++
		}
	}
	return decoys
}

// calm reports a first move that neither captures nor threatens to.
func (l line) calm() bool { return !l.takes(0) && l.before[1].Threatened().Len() == 0 }

func count(facts ...bool) int {
	n := 0
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}

func occupied(g *game.Game, p game.Position, side game.Side) game.Set {
	var squares game.Set
	for sq := range game.Square(g.Squares()) {
		if p.At(sq).Owner == side {
			squares = squares.With(sq)
		}
	}
	return squares
}
