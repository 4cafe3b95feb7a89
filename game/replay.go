package game

const (
	// recentPlies is how far back Steps and MoveNames reach without replaying the whole game.
	recentPlies = 8
	// usualTaken is room for the captures of a whole game.
	usualTaken = 32
)

// replayer is a Position that does the work of Check, Captures and Play in one
// call. That pays where games are long, since each request replays its game.
type replayer interface {
	// PlayIfLegal gives the one piece that the move took, if any. It leaves
	// the position as it was if Check would refuse.
	PlayIfLegal(Move) (taken Cell, ok bool)
}

func (m *Match) replay(moves []Move) error {
	m.position = m.start.Clone()
	m.recent, m.recentAt = m.start, 0
	m.record.Moves = make([]Move, 0, len(moves)+2)
	m.keys = append(make([]uint64, 0, len(moves)+3), m.position.Key())
	m.taken = make([]Cell, 0, usualTaken)
	quick, _ := m.position.(replayer)
	for ply, move := range moves {
		if ply == len(moves)-recentPlies {
			m.recent, m.recentAt = m.position.Clone(), ply
		}
		if quick != nil && m.game.fits(move) {
			if taken, ok := quick.PlayIfLegal(move); ok {
				m.noteTaken(taken)
				m.noteMove(move)
				continue
			}
		}
		if err := m.check(move); err != nil {
			return err
		}
		m.push(move)
	}
	m.passWhileForced()
	return nil
}

func (m *Match) check(move Move) error {
	if !m.game.fits(move) {
		return errMalformed
	}
	if why := m.position.Check(move); why.Code != "" {
		return why
	}
	return nil
}

func (m *Match) push(move Move) {
	if !m.game.Placing {
		if captured := m.position.Captures(move); captured != (Set{}) {
			for sq := range captured.All() {
				m.noteTaken(m.position.At(sq))
			}
		}
	}
	m.position.Play(move)
	m.noteMove(move)
}

func (m *Match) noteTaken(taken Cell) {
	if taken.Piece != 0 {
		m.taken = append(m.taken, taken)
	}
}

func (m *Match) noteMove(move Move) {
	m.record.Moves = append(m.record.Moves, move)
	m.keys = append(m.keys, m.position.Key())
}

func (m *Match) passWhileForced() {
	for m.position.Check(Pass).Code == "" {
		m.push(Pass)
	}
}
