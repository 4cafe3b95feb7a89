package puzzle

import "asobiban/game"

// deeper is how many plies past a puzzle's end its checks may look.
const deeper = 6

// A prover decides by exhaustive search whether a goal is reached. It skips no
// move, and knows no more of a game than its rules.
type prover struct {
	aim    Aim
	solver game.Side
	// target is the lead that Gain must end with.
	target  int
	corners game.Set
	width   int
	// frames is indexed by the plies left.
	frames [longest + deeper + 1]frame
}

type frame struct {
	next  game.Position
	moves []game.Move
	// decisive is the move that last settled a position at this depth. It often settles the next.
	decisive game.Move
}

func newProver(g *game.Game, start game.Position, goal Goal) *prover {
	pr := &prover{aim: goal.Aim, solver: start.Turn(), target: lead(start, start.Turn()) + goal.By, corners: Corners(g), width: len(g.Files)}
	for i := range pr.frames {
		pr.frames[i].next = start.Clone()
	}
	return pr
}

// judge says whether the puzzle has ended in the position that a move led to, and how.
func (pr *prover) judge(p game.Position, last game.Move, left int) (reached, ended bool) {
	if outcome := p.Outcome(); outcome.Over() {
		return outcome.Winner() == pr.solver, true
	}
	switch {
	case p.Drawn() != "":
		return false, true
	case pr.aim == Corner && pr.corners.Has(last.To()):
		return p.Turn() != pr.solver, true
	case left == 0:
		return pr.aim == Gain && lead(p, pr.solver) >= pr.target, true
	}
	return false, false
}

// after reports whether the goal is reached once a move is made. The move is one of the plies left.
func (pr *prover) after(p game.Position, m game.Move, left int) bool {
	next := pr.frames[left].next
	next.CopyFrom(p)
	next.Play(m)
	if reached, ended := pr.judge(next, m, left-1); ended {
		return reached
	}
	return pr.from(next, left-1)
}

// from reports whether the goal is reached from an unfinished position, with at least a ply left.
func (pr *prover) from(p game.Position, left int) bool {
	f, wish := &pr.frames[left], p.Turn() == pr.solver
	tried := f.decisive
	if tried != 0 && p.Check(tried) == (game.Reason{}) && pr.after(p, tried, left) == wish {
		return wish
	}
	f.moves = p.Moves(f.moves[:0])
	if left > 1 {
		capturesFirst(p, f.moves)
	}
	for _, m := range f.moves {
		if m != tried && pr.after(p, m, left) == wish {
			f.decisive = m
			return wish
		}
	}
	return !wish
}

// answers gives the solver's moves that reach the goal, but no more than most.
func (pr *prover) answers(p game.Position, left, most int) []game.Move {
	var found []game.Move
	moves := p.Moves(nil)
	capturesFirst(p, moves)
	for _, m := range moves {
		if len(found) < most && pr.after(p, m, left) {
			found = append(found, m)
		}
	}
	return found
}

func capturesFirst(p game.Position, moves []game.Move) {
	captures := 0
	for i, m := range moves {
		if captured(p, m).Len() > 0 {
			moves[i], moves[captures] = moves[captures], m
			captures++
		}
	}
}

func captured(p game.Position, m game.Move) game.Set {
	if m == game.Pass {
		return game.Set{}
	}
	return p.Captures(m)
}

func played(p game.Position, m game.Move) game.Position {
	next := p.Clone()
	next.Play(m)
	return next
}
