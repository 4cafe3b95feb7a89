package coach

import (
	"cmp"
	"context"
	"slices"

	"asobiban/game"
)

// What makes a mistake weightier than its fall alone.
const (
	forGood      = 1.5
	withReason   = 2
	stillWinning = 0.5
)

// weight is great for a fall that can be explained, and that the game, as the course shows it, never made good.
func weight(f finding, course []finding) float64 {
	w := f.fall()
	recovered := func(later finding) bool { return later.Side == f.Side && later.before >= f.before-f.fall()/2 }
	if !slices.ContainsFunc(course[f.Ply+1:], recovered) {
		w *= forGood
	}
	if f.Verdict == Mistake && f.Reason.Why != Other {
		w *= withReason
	}
	if f.after > 0.4 {
		w *= stillWinning
	}
	return w
}

// byWeight sorts out a side's plies, the weightiest first.
func (s *study) byWeight(plies []int, side game.Side, course []finding) []int {
	weights := map[int]float64{}
	plies = slices.DeleteFunc(slices.Clone(plies), func(ply int) bool { return s.findings[ply].Side != side })
	for _, ply := range plies {
		weights[ply] = weight(s.findings[ply], course)
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	return plies
}

// weightiest picks the few suspects among which a side's turning point is sought.
func (s *study) weightiest(suspects []int, side game.Side) []int {
	plies := s.byWeight(suspects, side, s.findings)
	return plies[:min(len(plies), MaxMoments)]
}

// addMoments fills a side's moments up to a number, from the mistakes among some plies.
func (s *study) addMoments(side game.Side, plies []int, course []finding, most int) {
	moments := slices.Clone(s.review.Moments[side]) // A report may still hold the old ones.
	plies = slices.DeleteFunc(slices.Clone(plies), func(ply int) bool { return s.findings[ply].Verdict != Mistake })
	for _, ply := range s.byWeight(plies, side, course) {
		note := s.findings[ply].Note
		// A chance that is missed twice running is one lesson.
		same := func(m Note) bool { return m.Ply == ply || m.Better == note.Better && max(m.Ply-ply, ply-m.Ply) <= 4 }
		if len(moments) < most && !slices.ContainsFunc(moments, same) {
			moments = append(moments, note)
		}
	}
	s.review.Moments[side] = moments
}

// proudest gives the good move that did the most. Failing any that wins
// something, it tries the latest few for what they prevent or prepare.
func (s *study) proudest(ctx context.Context, side game.Side) Note {
	const triesForMerit = 8
	var best Note
	most, tries := 0, 0
	for ply, f := range slices.Backward(s.findings) {
		if f.Side != side || f.Verdict != Good {
			continue
		}
		line := playOut(s.turns[ply].Game, s.turns[ply].Position, f.line.Moves)
		f.Reason = s.style.prize(line, f.line.Score)
		if f.Reason.Why == Sound && most <= 1 && tries < triesForMerit {
			f.Reason, tries = s.turns[ply].merit(ctx, f.line), tries+1
		}
		if pride := s.pride(f, line); pride > most {
			best, most = f.Note, pride
		}
	}
	if best.Move == 0 {
		return s.soundest(side)
	}
	return best
}

// soundest is for a side that never found the best move: it gives the one that came nearest.
func (s *study) soundest(side game.Side) Note {
	var best Note
	least := s.style.mistake
	for _, f := range s.findings {
		if f.Side == side && f.Move != game.Pass && f.before > hopeless && f.fall() < least {
			best, least = f.Note, f.fall()
			best.Reason = Reason{Why: Sound, Line: []game.Move{f.Move}}
		}
	}
	return best
}

// pride ranks a good move. What a child can see at once ranks above a long line.
func (s *study) pride(f finding, line trace) int {
	plies := len(f.Reason.Line)
	switch why := f.Reason.Why; {
	case why == Sound:
		return 1
	case why == Wins && plies <= 3:
		return 60 + plies
	case why == TakesCorner:
		return 20 - plies
	case why != Gains:
		return 2
	case f.Ply > 0 && s.turns[f.Ply-1].Position.Captures(s.moves[f.Ply-1]) != game.Set{}:
		return 3 // It may only take back.
	case f.Reason.Motif == Fork, f.Reason.Motif == Double:
		return 70
	}
	return 20 + 3*line.gain(f.Side, plies) - plies
}
