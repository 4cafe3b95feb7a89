package board

import "asobiban/game"

// Public is a still picture of a match for everybody's eyes. It has the last
// move, but no trap: neither one that went off, nor those shown at the end.
func Public(m *game.Match) *Board {
	position := m.View(game.Nobody)
	position.Hide(game.Nobody)
	b := New(m.Game(), position)
	b.Still = true
	steps := m.Steps(max(m.LastMove(game.Nobody), 0))
	for i := range steps {
		steps[i].Fired = game.Trap{}
	}
	b.MarkSteps(steps)
	return b
}
