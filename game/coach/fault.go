package coach

import (
	"context"

	"asobiban/game"
	"asobiban/game/search"
)

// The longest lines, in plies, that are offered as reasons.
const (
	shortWin = 6
	// longWin serves only where nothing sooner explains the move. It covers a solved endgame with its passes.
	longWin    = 24
	gainPlies  = 9
	cornerPlay = 6
)

// muchLater is the plies after which a like capture in the other line is another story.
const muchLater = 3

// Explain says why a move is worse than a better one, however slightly. It
// takes some milliseconds.
func (t Turn) Explain(ctx context.Context, played, better game.Move) (Reason, error) {
	analysis, err := t.analyse(ctx, 2*lookNodes, played, better)
	if err != nil {
		return Reason{}, err
	}
	return t.fault(ctx, analysis.Of(played), analysis.Of(better)), ctx.Err()
}

// fault gives the simplest thing that one line shows and the other does not.
func (t Turn) fault(ctx context.Context, playedLine, betterLine search.Line) Reason {
	s, mover := t.style(), t.Position.Turn()
	played, better := t.trace(ctx, playedLine), t.trace(ctx, betterLine)

	ending := Reason{Why: Other}
	switch {
	case playedLine.Score.Lost() && !betterLine.Score.Lost() && played.wonBy(mover.Other()):
		ending = s.winReason(AllowsWin, played)
	case betterLine.Score.Won() && !playedLine.Score.Won() && better.wonBy(mover):
		ending = s.winReason(MissesWin, better)
	}
	if ending.Why != Other && len(ending.Line) <= shortWin {
		return ending
	}
	sooner := s.countFault
	if s.corners != (game.Set{}) {
		sooner = s.cornerFault
	}
	if r, ok := sooner(played, better); ok {
		return r
	}
	return ending
}

func (t trace) wonBy(side game.Side) bool {
	return len(t.moves) <= longWin && t.end().Outcome().Winner() == side
}

// countFault tells of a loss or of a missed gain, whichever is the greater.
func (s style) countFault(played, better trace) (Reason, bool) {
	mover := played.mover()
	losing, loss := played.lastingGain(mover.Other(), gainPlies)
	_, lossAnyway := better.lastingGain(mover.Other(), min(len(losing.moves)+muchLater, gainPlies))
	gaining, gain := better.lastingGain(mover, gainPlies)
	_, gainAnyway := played.lastingGain(mover, min(len(gaining.moves)+muchLater, gainPlies))
	switch loss, gain = loss-lossAnyway, gain-gainAnyway; {
	case loss > 0 && loss >= gain:
		return s.gainReason(Loses, losing, mover.Other()), true
	case gain > 0:
		return s.gainReason(MissesGain, gaining, mover), true
	}
	return Reason{}, false
}

// cornerFault tells of a corner that is soon taken in one line, and not in the other.
func (s style) cornerFault(played, better trace) (Reason, bool) {
	// The search is in no hurry to take a corner that cannot be lost, but a child's opponent is.
	if offered := s.cornerMove(played.boards[1]); offered != 0 && s.cornerMove(better.boards[1]) == 0 {
		return cornerReason(AllowsCorner, playOut(played.game, played.boards[0], []game.Move{played.moves[0], offered}), 1), true
	}
	mover := played.mover()
	onlyIn := func(line, other trace, by game.Side) int {
		ply := line.first(cornerPlay).reaching(by, s.corners)
		if ply < 0 || other.first(cornerPlay+2).reaching(by, only(line.moves[ply].To())) >= 0 {
			return -1
		}
		return ply
	}
	given, missed := onlyIn(played, better, mover.Other()), onlyIn(better, played, mover)
	switch {
	case given >= 0 && (missed < 0 || given <= missed+1):
		return cornerReason(AllowsCorner, played, given), true
	case missed >= 0:
		return cornerReason(MissesCorner, better, missed), true
	}
	return Reason{}, false
}

// cornerMove gives a move that takes a corner, or zero.
func (s style) cornerMove(p game.Position) game.Move {
	for _, m := range p.Moves(nil) {
		if s.corners.Has(m.To()) {
			return m
		}
	}
	return 0
}
