package game

import (
	"crypto/rand"
	"math/big"
	mathrand "math/rand/v2"
	"slices"
)

// TrapsPerSide is how many traps each side sets.
const TrapsPerSide = 3

// Trap is a secret that waits on a square.
type Trap struct {
	Owner  Side
	Square Square
	Kind   string
}

// Trapper is a Position that can hold traps.
type Trapper interface {
	// Traps lists the unspent traps.
	Traps() []Trap
	// SetTrap puts a trap on an empty square where its owner has none.
	SetTrap(Trap)
	TrapKinds() []string
	// SuggestTrap picks a good square for the owner's next trap.
	SuggestTrap(owner Side, rng *mathrand.Rand) Square
}

// Traps lists a position's unspent traps, if it can hold any.
func Traps(p Position) []Trap {
	if trapper, ok := p.(Trapper); ok {
		return trapper.Traps()
	}
	return nil
}

// Scene is the stage that a match has reached. Only rules with traps have any
// but Playing.
type Scene uint8

// The scenes run Title, Setting (First), Handover, Setting (Second), Playing.
const (
	Playing Scene = iota
	Title
	Setting
	Handover
)

// Scene is the match's present scene.
func (m *Match) Scene() Scene { return m.record.Scene }

// Ready leaves the Title or Handover scene, and does nothing in any other.
func (m *Match) Ready() {
	if m.record.Scene == Title || m.record.Scene == Handover {
		m.record.Scene = Setting
		m.drawTrap()
	}
}

// NextTrap is the kind of the trap that the viewer is about to set, or "".
// The kind is drawn first, so that the screen after the last trap need not name it.
func (m *Match) NextTrap(viewer Side) string {
	if m.record.Scene != Setting || viewer != m.setter() {
		return ""
	}
	return m.record.NextTrap
}

// TrapsSet counts the traps that a side has set. Both sides may know it.
func (m *Match) TrapsSet(owner Side) int {
	count := 0
	for _, trap := range Traps(m.start) {
		if trap.Owner == owner {
			count++
		}
	}
	return count
}

// SetTrap sets the next trap of the side whose turn it is.
func (m *Match) SetTrap(sq Square) error {
	owner := m.setter()
	mine := func(t Trap) bool { return t.Square == sq && t.Owner == owner }
	switch {
	case m.record.Scene != Setting:
		return errNotNow
	case int(sq) >= m.game.Squares():
		return errMalformed
	case m.start.At(sq).Owner != Nobody:
		return Reason{Code: "refused.trap_on_stone"}
	case slices.ContainsFunc(Traps(m.start), mine):
		return Reason{Code: "refused.trap_twice"}
	}
	m.start.(Trapper).SetTrap(Trap{owner, sq, m.record.NextTrap})
	m.record.Start, m.record.NextTrap = m.start.String(), ""
	switch {
	case m.TrapsSet(owner) < TrapsPerSide:
		m.drawTrap()
	case owner == First:
		m.record.Scene = Handover
	default:
		m.record.Scene = Playing
	}
	return m.replay(nil)
}

// AdvanceSetting is for sides that do not share a screen. It skips the
// hand-over, and lets the computer set the traps of the sides that it plays,
// as far as it is their turn. It never sees the other side's.
func (m *Match) AdvanceSetting(byComputer func(Side) bool) error {
	for {
		switch owner := m.Turn(); {
		case m.record.Scene == Handover:
			m.Ready()
		case m.record.Scene == Setting && byComputer(owner):
			rng := mathrand.New(mathrand.NewPCG(mathrand.Uint64(), mathrand.Uint64()))
			if err := m.SetTrap(m.View(owner).(Trapper).SuggestTrap(owner, rng)); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

func (m *Match) setter() Side {
	if m.TrapsSet(First) < TrapsPerSide {
		return First
	}
	return Second
}

func (m *Match) drawTrap() {
	kinds := m.start.(Trapper).TrapKinds()
	pick, _ := rand.Int(rand.Reader, big.NewInt(int64(len(kinds)))) // rand.Reader never fails.
	m.record.NextTrap = kinds[pick.Int64()]
}

// sceneFits reports whether a stored scene is one that play could have reached.
func (m *Match) sceneFits() bool {
	if m.record.Scene == Playing {
		return true
	}
	return m.rules.Traps && len(m.record.Moves) == 0 && m.TrapsSet(Second) < TrapsPerSide &&
		(m.record.Scene != Setting || slices.Contains(m.start.(Trapper).TrapKinds(), m.record.NextTrap))
}
