package game

// Selection is the part of a move that a player has pointed at so far.
type Selection struct {
	// From is the selected piece, or NoSquare.
	From Square
	// To is where it will be promoted once the player has chosen, or NoSquare.
	To Square
}

// NoSelection is the state before a move's first click.
var NoSelection = Selection{NoSquare, NoSquare}

// Click answers a click on a square by the side whose turn it is: it selects a
// piece, asks for a promotion choice, makes a move or sets a trap. It gives the
// selection that follows, whether the match changed, and any refusal.
func (m *Match) Click(selected, clicked Square, choice byte) (next Selection, changed bool, err error) {
	switch {
	case int(clicked) >= m.game.Squares():
		return NoSelection, false, errMalformed
	case m.record.Scene != Playing:
		err = m.SetTrap(clicked)
		return NoSelection, err == nil, err
	case m.game.Placing:
		err = m.Play(NewMove(NoSquare, clicked))
		return NoSelection, err == nil, err
	case m.Outcome().Over():
		return NoSelection, false, ErrOver
	case m.owns(clicked):
		return m.selectPiece(selected, clicked)
	case !m.owns(selected) && m.position.At(clicked).Owner == Nobody:
		return NoSelection, false, ErrNoPiece
	case !m.owns(selected):
		return NoSelection, false, ErrNotYours
	}
	move := NewMove(selected, clicked)
	if choice == 0 && m.game.Choices != "" && m.check(move.Choosing(m.game.Choices[0])) == nil {
		return Selection{selected, clicked}, false, nil
	}
	if err := m.Play(move.Choosing(choice)); err != nil {
		return Selection{selected, NoSquare}, false, err
	}
	return NoSelection, true, nil
}

// selectPiece switches the selection. A second click on the same piece keeps it
// selected, because children double-click.
func (m *Match) selectPiece(selected, clicked Square) (Selection, bool, error) {
	next := Selection{clicked, NoSquare}
	if Destinations(m.position, clicked).Len() == 0 {
		return next, false, Reason{Code: "refused.stuck"}
	}
	if m.owns(selected) && selected != clicked {
		// The player may have meant to move there; a game that can tell says so.
		if why := m.position.Check(NewMove(selected, clicked)); why == ErrFriend {
			return next, false, why
		}
	}
	return next, false, nil
}

func (m *Match) owns(sq Square) bool {
	return int(sq) < m.game.Squares() && m.position.At(sq).Owner == m.position.Turn()
}
