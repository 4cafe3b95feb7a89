package game

const (
	// nearPlies before the draw by quiet plies, players are told of it.
	nearPlies = 20
	// stalledPlies without a capture, a game is going nowhere.
	stalledPlies = 40
)

// QuietCounter is a Position that is drawn when nothing is captured for long.
type QuietCounter interface {
	// Quiet gives the plies that count towards the draw, and how many make it.
	Quiet() (plies, limit int)
}

// DrawIn gives the plies left before the draw by quiet plies, once that is near. Otherwise it gives 0.
func (m *Match) DrawIn() int {
	counter, ok := m.position.(QuietCounter)
	if !ok {
		return 0
	}
	if plies, limit := counter.Quiet(); limit-plies <= nearPlies && !m.Outcome().Over() {
		return limit - plies
	}
	return 0
}

// Repeated reports whether the position has come up for the second time, so that a third would draw.
func (m *Match) Repeated() bool {
	last := len(m.keys) - 1
	for ply := last - 2; ply >= 0; ply -= 2 {
		if m.keys[ply] == m.keys[last] {
			return !m.game.Placing && !m.Outcome().Over()
		}
	}
	return false
}

// Stalled reports whether the game is going nowhere, or has ended in a draw.
func (m *Match) Stalled() bool {
	if outcome := m.Outcome(); outcome.Over() {
		return outcome.Result == Draw
	}
	counter, ok := m.position.(QuietCounter)
	if !ok {
		return false
	}
	plies, _ := counter.Quiet()
	return plies >= stalledPlies
}
