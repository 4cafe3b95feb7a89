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
// HandBack adds a second Handover before play.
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
	switch {
	case m.record.Scene == Handover && m.allTrapsSet():
		m.record.Scene = Playing
	case m.record.Scene == Title || m.record.Scene == Handover:
		m.record.Scene = Setting
		m.drawTrap()
	}
}

// HandBack puts a Handover between the last trap and the first move, for sides
// that share a screen. Otherwise the pointer would show where that trap lies.
func (m *Match) HandBack() {
	if m.rules.Traps && m.allTrapsSet() && m.Plies() == 0 && !m.Outcome().Over() {
		m.record.Scene = Handover
	}
}

func (m *Match) allTrapsSet() bool { return m.TrapsSet(Second) >= TrapsPerSide }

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
	count := m.unseenTraps[owner&1]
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
		m.record.JustSet = append(slices.Clip(m.record.JustSet), sq)
		m.drawTrap()
	case owner == First:
		m.record.Scene, m.record.JustSet = Handover, nil
	default:
		m.record.Scene, m.record.JustSet = Playing, nil
	}
	return m.replay(nil)
}

// CanLiftTrap reports whether the side that is setting has a trap to take back.
func (m *Match) CanLiftTrap() bool { return m.record.Scene == Setting && len(m.record.JustSet) > 0 }

// LiftTrap takes back the latest trap of the side that is setting. The kinds
// come again in the same order, so that nobody fishes for a better one.
func (m *Match) LiftTrap() error {
	if !m.CanLiftTrap() {
		return errNothingToUndo
	}
	owner, last := m.setter(), len(m.record.JustSet)-1
	traps := Traps(m.start)
	m.start.Hide(Nobody)
	for _, trap := range traps {
		if trap.Owner == owner && trap.Square == m.record.JustSet[last] {
			m.record.LaterTraps = append([]string{m.record.NextTrap}, m.record.LaterTraps...)
			m.record.NextTrap = trap.Kind
		} else {
			m.start.(Trapper).SetTrap(trap)
		}
	}
	m.record.Start, m.record.JustSet = m.start.String(), m.record.JustSet[:last]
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
	switch {
	case m.TrapsSet(First) < TrapsPerSide:
		return First
	case m.allTrapsSet():
		return m.start.Turn()
	}
	return Second
}

func (m *Match) drawTrap() {
	if later := m.record.LaterTraps; len(later) > 0 {
		m.record.NextTrap, m.record.LaterTraps = later[0], later[1:]
		return
	}
	kinds := m.start.(Trapper).TrapKinds()
	pick, _ := rand.Int(rand.Reader, big.NewInt(int64(len(kinds)))) // rand.Reader never fails.
	m.record.NextTrap = kinds[pick.Int64()]
}

// sceneFits reports whether a stored scene is one that play could have reached.
func (m *Match) sceneFits() bool {
	if m.record.Scene == Playing {
		return true
	}
	if !m.rules.Traps || len(m.record.Moves) > 0 || m.allTrapsSet() && m.record.Scene != Handover {
		return false
	}
	unknown := func(kind string) bool { return !slices.Contains(m.start.(Trapper).TrapKinds(), kind) }
	return !slices.ContainsFunc(m.record.LaterTraps, unknown) && (m.record.Scene != Setting || !unknown(m.record.NextTrap))
}
