package coach

import (
	"context"
	"slices"

	"asobiban/game"
	"asobiban/game/search"
)

// meritPlies is how soon a good move must pay for that to be its reason.
const meritPlies = 5

// Praise says what is right with a good move. It takes some milliseconds.
func (t Turn) Praise(ctx context.Context, move game.Move) (Reason, error) {
	analysis, err := t.analyse(ctx, 2*lookNodes, move)
	if err != nil {
		return Reason{}, err
	}
	return t.merit(ctx, analysis.Of(move)), ctx.Err()
}

// merit looks for what a line wins, then for what its first move prevents or prepares.
func (t Turn) merit(ctx context.Context, line search.Line) Reason {
	s, played := t.style(), t.trace(ctx, line)
	if r := s.prize(played, line.Score); r.Why != Sound || line.Score.Lost() {
		return r
	}
	plain, after := Reason{Why: Sound, Line: played.first(1).moves}, played.boards[1]
	if s.corners != (game.Set{}) {
		if t.keepsCorners(after) {
			plain.Why = KeepsCorners
		}
		return plain
	}
	if _, loss := played.lastingGain(played.mover().Other(), meritPlies); loss > 0 {
		return plain
	}
	switch danger := t.threat(ctx, t.Position); {
	case danger.Why == Wins:
		plain.Why = Defends
	case danger.Why == Gains && danger.At == 0 && danger.Motif != Promotion:
		plain.Why, plain.Targets, plain.Victim = Saves, danger.Targets, danger.Victim
	default:
		if aim := t.threat(ctx, after); aim.Why != Sound && aim.At == 0 && aim.Victim != 0 {
			plain.Why, plain.At, plain.Targets, plain.Victim = Threatens, 1, aim.Targets, aim.Victim
		}
	}
	return plain
}

// prize gives what the mover wins in a line, or Sound.
func (s style) prize(line trace, score search.Score) Reason {
	mover := line.mover()
	won := score.Won() && line.wonBy(mover)
	if won && len(line.moves) <= shortWin {
		return s.winReason(Wins, line)
	}
	if s.corners != (game.Set{}) {
		if ply := line.first(3).reaching(mover, s.corners); ply >= 0 {
			return cornerReason(TakesCorner, line, ply)
		}
	} else if gaining, gain := line.lastingGain(mover, meritPlies); gain > 0 {
		return s.gainReason(Gains, gaining, mover)
	}
	if won {
		return s.winReason(Wins, line)
	}
	return Reason{Why: Sound, Line: line.first(1).moves}
}

// threat gives what the side that waits would win if it had the move.
func (t Turn) threat(ctx context.Context, p game.Position) Reason {
	none, waiting := Reason{Why: Sound}, Turn{Game: t.Game, Position: p.Clone()}
	if alarmist, ok := p.(search.Alarmist); ok && alarmist.Urgent() {
		return none
	}
	if mover, ok := waiting.Position.(search.NullMover); !ok || p.Outcome().Over() || !mover.PlayNull() {
		return none
	}
	analysis, err := waiting.analyse(ctx, quickNodes)
	if err != nil {
		return none
	}
	return t.style().prize(waiting.trace(ctx, analysis.Lines[0]), analysis.Lines[0].Score)
}

// keepsCorners reports whether a move that led to a position offers no corner, while another would.
func (t Turn) keepsCorners(after game.Position) bool {
	return !t.Game.Danger(after) && slices.ContainsFunc(t.Game.Hints(t.Position, game.NoSquare), func(h game.Hint) bool { return h.Danger })
}
