package game

// Recorded is the result that an imported record claims and the board does not
// show. It ends nothing, and the next move or undo forgets it.
func (m *Match) Recorded() Outcome {
	if !m.record.Recorded.Over() || m.record.Recorded.Result > Draw || m.Outcome().Over() {
		return Outcome{}
	}
	return m.record.Recorded
}

// SetRecorded notes what a record claims of an unfinished game.
func (m *Match) SetRecorded(claim Outcome) {
	if !m.Outcome().Over() {
		m.record.Recorded = claim
	}
}
