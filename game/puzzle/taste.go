package puzzle

import (
	"asobiban/game/chess"
	"asobiban/game/jungle"
	"asobiban/game/othello"
)

// worthSolving turns down puzzles that are sound but dull, or that teach the wrong thing.
func worthSolving(p Puzzle) bool {
	start := p.Start()
	ahead, wins := lead(start, start.Turn()), p.Goal.Aim == Win
	switch {
	case p.Game == chess.Game && wins:
		// A queen ahead, any move wins, and the quickest is only a chore to find.
		// Where kings are taken, a third turn only counts pieces thrown in the way.
		return p.Turns() == 1 || ahead < 9 && (p.Turns() == 2 || p.Rules == "standard")
	case p.Game == chess.Game:
		// A third turn is nearly always a spite check. Far ahead or still behind, the gain is beside the point.
		return p.Turns() <= 2 && ahead <= 3 && ahead+p.Goal.By >= -1
	case p.Game == othello.Game && wins:
		// Nobody counts the flips of more than four plies in her head.
		return p.Plies <= 4
	case p.Game == othello.Game:
		return p.Turns() <= 2 || fewReplies(p)
	case p.Game == jungle.Game && !wins:
		// Three turns to catch a rat or a cat leave the solver unsure what she was after.
		return p.Turns() <= 2 || p.Goal.By >= 3
	}
	return true
}

// fewReplies reports whether the opponent never has more than three moves, so that a long line can be followed.
func fewReplies(p Puzzle) bool {
	position := p.Start()
	for ply, m := range p.Solution {
		if ply%2 == 1 && len(position.Moves(nil)) > 3 {
			return false
		}
		position.Play(m)
	}
	return true
}
