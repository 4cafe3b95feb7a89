package puzzle

import "asobiban/game"

// find makes a puzzle of a position and its best move, if they make a sound and
// fair one in which the solver has no more than the turns given. Two turns cost
// milliseconds; three can cost a second.
func find(g *game.Game, rules, position string, best game.Move, turns int) (Puzzle, bool) {
	kind, known := kinds[g.Name]
	if !known {
		return Puzzle{}, false
	}
	p := Puzzle{Game: g, Rules: kind.rules(rules), Position: position}
	// Reading it afresh forgets the quiet plies that the text does not hold.
	start, err := g.Parse(p.Rules, position)
	if err != nil || start.Drawn() != "" || start.Check(best) != (game.Reason{}) {
		return Puzzle{}, false
	}
	p.Position = start.String()
	if p.Goal, p.Plies = kind.goalOf(g, start, best, min(2*turns, longest)); p.Plies == 0 {
		return Puzzle{}, false
	}
	if p.proveFirst(best) != nil || !kind.fair(p, best) {
		return Puzzle{}, false
	}
	p.Solution = newProver(g, start, p.Goal).solution(start, best, p.Plies)
	p.ID = p.hash()
	p = p.Labelled()
	return p, p.Theme != ""
}

// Labelled gives the puzzle with the theme and grade that its solution tests as.
func (p Puzzle) Labelled() Puzzle {
	kind, l := kinds[p.Game.Name], p.line()
	p.Theme, p.Grade = kind.themeOf(l), kind.gradeOf(l)
	return p
}

// goalOf gives the best that a move achieves, and how soon. With nothing, the plies are zero.
func (k kind) goalOf(g *game.Game, start game.Position, m game.Move, most int) (Goal, int) {
	for _, aim := range []Aim{Win, k.aim} {
		goal, step := Goal{Aim: aim}, 1
		if aim == Gain {
			goal.By, step = k.margin, 2
		}
		pr := newProver(g, start, goal)
		for plies := step; plies <= most; plies += step {
			if !pr.after(start, m, plies) {
				continue
			}
			if aim == Gain {
				goal.By += k.surplus(pr, start, m, plies)
			}
			return goal, plies
		}
	}
	if k.aim == Gain && start.Threatened().Len() > 0 && captured(start, m).Len() == 0 {
		return Goal{Aim: Gain}, 2
	}
	return Goal{}, 0
}

// surplus is what a move gains beyond the margin. Where a last ply can nearly
// always snatch something, the goal asks only for what still stands two plies later.
func (k kind) surplus(pr *prover, start game.Position, m game.Move, plies int) int {
	surplus := pr.surplus(start, m, plies)
	if k.snatching && plies == 4 && surplus > 0 {
		return min(surplus, pr.surplus(start, m, plies+2))
	}
	return surplus
}

// fair reports whether the other first moves are really worse, and do not just
// miss the goal by the count of plies. A quicker win is taken to be better,
// except where the board fills up and so sets the pace.
func (k kind) fair(p Puzzle, best game.Move) bool {
	start := p.Start()
	pr := newProver(p.Game, start, p.Goal)
	switch {
	case p.Goal.Aim == Win && p.Game.Placing:
		return len(pr.answers(start, p.Plies+deeper, 2)) == 1 || p.Plies == 1
	case p.Goal.Aim != Gain:
		return true
	}
	tooGood := pr.target - k.margin + 1
	for _, m := range start.Moves(nil) {
		if k.takeNow && p.Goal.By > 0 && p.Plies == 2 && captured(start, m).Len() == 0 {
			continue
		}
		if m != best && -settle(played(start, m), min(p.Plies-1, 3), -tooGood, 1-tooGood) >= tooGood {
			return false
		}
	}
	return true
}
