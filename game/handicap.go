package game

// MaxHandicap is the largest handicap.
const MaxHandicap = 4

// Handicap is the odds that one side gives the other. The zero value is none.
type Handicap struct {
	// Size is from 0 to MaxHandicap.
	Size int
	// Giver is the stronger player's side, which starts worse off.
	Giver Side
}

// NewHandicapped begins a match as New does, from the start that the handicap
// gives. Under rules with traps, they are still to be set.
func NewHandicapped(g *Game, rules string, h Handicap) (*Match, error) {
	m, err := New(g, rules, "")
	if err != nil || h.Size == 0 {
		return m, err
	}
	if h.Size < 0 || h.Size > MaxHandicap || h.Giver > Second || m.rules.Handicaps == nil {
		return nil, errMalformed
	}
	record := m.record
	record.Start = m.rules.Handicaps[h.Giver][h.Size-1]
	return Load(g, record)
}

// For gives the size of the handicap that a side receives, or below zero, that it gives.
func (h Handicap) For(side Side) int {
	if h.Giver == side {
		return -h.Size
	}
	return h.Size
}

// StepsWorth gives what a result of Handicap.For is worth in steps of the computer.
func (r Rules) StepsWorth(odds int) int {
	switch {
	case odds < 0:
		return -r.StepsWorth(-odds)
	case odds == 0 || odds > MaxHandicap:
		return 0
	}
	return int(r.HandicapSteps[odds-1])
}
