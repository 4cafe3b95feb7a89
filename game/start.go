package game

import "math/rand/v2"

// AsStart gives the board as a start position under some rules. Under rules with
// traps it keeps both sides', so it is not for showing, and a board that had none is given some.
func (m *Match) AsStart(rulesName string) (string, error) {
	rules, err := m.game.RulesNamed(rulesName)
	if err != nil {
		return "", err
	}
	if m.Scene() != Playing || m.record.Start == "" && m.Plies() == 0 {
		return "", nil // It is the usual start, at which the players set any traps themselves.
	}
	position := m.position.Clone()
	if !rules.Traps {
		position.Hide(Nobody)
	} else if trapper, ok := position.(Trapper); ok && !m.rules.Traps && !position.Outcome().Over() {
		scatterTraps(trapper)
	}
	return position.String(), nil
}

// scatterTraps gives each side one trap, for which any unfinished game has room.
func scatterTraps(position Trapper) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for _, side := range [...]Side{First, Second} {
		kinds := position.TrapKinds()
		position.SetTrap(Trap{Owner: side, Square: position.SuggestTrap(side, rng), Kind: kinds[rng.IntN(len(kinds))]})
	}
}
