package coach

import "slices"

// These are shares of the least fall that is a mistake.
const (
	// suspicion earns a move a close look, unless the fall is beyond certainty.
	suspicion, certainty = 0.4, 2.5
	// doubt is how near a fall must be to earn a long look.
	doubt = 0.45
)

// farAhead is where a game is so one-sided that only a glaring move changes it.
const farAhead = 0.96

// fall is the greater of a move's own, and the one that the next ply's search, which sees further, makes of it.
func (s *study) fall(ply int) float64 {
	f := s.findings[ply]
	if ply+1 == len(s.findings) {
		return f.fall()
	}
	return max(f.fall(), f.before+s.findings[ply+1].before)
}

// suspects gives the plies where the chances fell.
func (s *study) suspects() []int {
	var plies []int
	for ply, f := range s.findings {
		if s.fall(ply) >= suspicion*s.style.mistake && f.before > hopeless-slight {
			plies = append(plies, ply)
		}
	}
	return plies
}

// decided reports whether a move was made, and left the game, far from any doubt.
func (s *study) decided(ply int) bool {
	before := s.findings[ply].before
	return before < -farAhead || before-s.fall(ply) > farAhead
}

// plain reports whether a move is a mistake beyond doubt, with its reason found.
func (s *study) plain(ply int) bool {
	f := s.findings[ply]
	return f.Verdict == Mistake && f.Reason.Why != Other && f.fall() >= certainty*s.style.mistake
}

// clearance is how far a move's fall is from those at which its verdict could go either way.
func (s *study) clearance(ply int) float64 {
	fall := s.findings[ply].fall()
	return max(s.style.mistake-fall, fall-s.style.unexplained, 0)
}

// doubts gives the plies nearest to being mistakes, or to being none.
func (s *study) doubts() []int {
	return slices.DeleteFunc(s.suspects(), func(ply int) bool { return s.clearance(ply) > doubt*s.style.mistake })
}
