package coach

import (
	"context"

	"asobiban/game"
	"asobiban/game/search"
)

// A Verdict is the coach's opinion of one move.
type Verdict string

// The verdicts. A forced move is fine.
const (
	Good    Verdict = "good"
	Fine    Verdict = "fine"
	Mistake Verdict = "mistake"
)

// These are in winning chances.
const (
	// slight is the most that a good move gives up, and asGood the most that a second try may.
	slight = 0.03
	asGood = 0.1
	// hopeless is where a game is lost already.
	hopeless = -0.8
)

const earlierShare = 0.3

// A Note is what the coach says of one move.
type Note struct {
	// Ply counts the moves before this one.
	Ply     int       `json:"ply"`
	Side    game.Side `json:"side,omitzero"`
	Move    game.Move `json:"move"`
	Verdict Verdict   `json:"verdict"`
	// Better is set for a mistake.
	Better game.Move `json:"better,omitzero"`
	// Reason is set for a mistake, and for a move to be proud of.
	Reason Reason `json:"reason,omitzero"`
}

// A finding is a note with what it rests on.
type finding struct {
	Note
	// line follows the move, and best the best move.
	line, best search.Line
	// before and after are the mover's chances with the best move and with this one.
	before, after float64
	// nodes is the budget that it was found with. No budget would change a final one.
	nodes int
	final bool
	// spent counts the nodes of this finding and those before it.
	spent int
}

func (f finding) fall() float64 { return f.before - f.after }

// judge compares a move with the best one. What an earlier finding saw still
// counts if its budget was not much smaller, since scores wobble from one depth to the next.
func (t Turn) judge(ctx context.Context, move game.Move, nodes int, earlier finding) (finding, error) {
	analysis, err := t.analyse(ctx, nodes, move)
	if err != nil {
		return finding{}, err
	}
	s, best, played := t.style(), analysis.Lines[0], analysis.Of(move)
	forced := len(t.Position.Moves(nil)) == 1
	f := finding{
		Note: Note{Side: t.Position.Turn(), Move: move, Verdict: Fine},
		line: played, best: best, before: s.chances(best.Score), after: s.chances(played.Score),
		nodes: nodes, final: forced || best.Score.Unit == search.Margin || best.Score.Lost(),
		spent: earlier.spent + analysis.Nodes,
	}
	if nodes > lookNodes && 10*earlier.nodes >= nodes && !f.final {
		f.before += earlierShare * (earlier.before - f.before)
		f.after += earlierShare * (earlier.after - f.after)
	}
	switch {
	case forced, f.before <= hopeless:
	case f.fall() <= slight && (f.before < -hopeless || move == best.Moves[0] || played.Score.Won()):
		f.Verdict = Good // Far ahead, nearly any move keeps the chances, so it takes more.
	case f.fall() >= s.mistake && s.chances(best.Score)-s.chances(played.Score) > asGood:
		if reason := t.explain(ctx, f, earlier); reason.Why != Other || f.fall() >= s.unexplained {
			f.Verdict, f.Better, f.Reason = Mistake, best.Moves[0], reason
		}
	}
	if reason, ok := t.gift(played); ok && f.Verdict != Mistake && f.before > hopeless {
		if better := t.keeper(ctx, move, min(nodes, 2*lookNodes)); better != 0 {
			f.Verdict, f.Better, f.Reason = Mistake, better, reason
		}
	}
	return f, ctx.Err()
}

// explain finds the reason for a fall. A deep look may prefer a subtle punishment
// where the look before it saw a plain one, which is the one to show a child.
func (t Turn) explain(ctx context.Context, f, earlier finding) Reason {
	reason := t.fault(ctx, f.line, f.best)
	if reason.Why != Other || earlier.nodes < lookNodes || earlier.fall() <= asGood {
		return reason
	}
	if earlier.best.Moves[0] == f.best.Moves[0] {
		return t.fault(ctx, earlier.line, earlier.best)
	}
	return t.fault(ctx, earlier.line, f.best)
}

// Retry judges a second try at the turn of a mistake. Any move about as good
// as the coach's is right. The reason says what is right or wrong with it.
func (t Turn) Retry(ctx context.Context, mistake Note, move game.Move) (right bool, why Reason, err error) {
	if move == mistake.Move {
		return false, mistake.Reason, nil
	}
	analysis, err := t.analyse(ctx, closeNodes, move, mistake.Better)
	if err != nil {
		return false, Reason{}, err
	}
	s, tried, better := t.style(), analysis.Of(move), analysis.Of(mistake.Better)
	if reason, ok := t.gift(tried); ok && exchange(t.Position, mistake.Better) >= 0 {
		return false, reason, nil
	}
	if s.chances(better.Score)-s.chances(tried.Score) <= asGood {
		return true, t.merit(ctx, tried), ctx.Err()
	}
	return false, t.fault(ctx, tried, better), ctx.Err()
}
