package game

import "github.com/fxamacker/cbor/v2"

var errCorrupt = Reason{Code: "error.corrupt"}

// Record is all that is stored of a match. A new field takes a new number.
type Record struct {
	Game  string `cbor:"1,keyasint"`
	Rules string `cbor:"2,keyasint"`
	// Start is the start position with its traps, or "" for the usual one.
	Start string `cbor:"3,keyasint,omitzero"`
	// Seed makes the computer's play repeat within a game and vary between games.
	Seed uint64 `cbor:"4,keyasint,omitzero"`
	// Moves includes the passes.
	Moves []Move `cbor:"-"`
	Scene Scene  `cbor:"6,keyasint,omitzero"`
	// NextTrap is the kind drawn for the trap being set.
	NextTrap string `cbor:"7,keyasint,omitzero"`
	// Verdict is an end that the board does not show, such as a resignation.
	Verdict Outcome `cbor:"8,keyasint,omitzero"`
	// JustSet lists the traps so far of the side that is setting, in order.
	JustSet []Square `cbor:"9,keyasint,omitempty"`
	// LaterTraps holds kinds that were drawn before a trap was taken back.
	LaterTraps []string `cbor:"10,keyasint,omitempty"`
	// Recorded is the end that an imported record claims. Only CBOR keeps it.
	Recorded Outcome `cbor:"11,keyasint,omitzero"`
}

func (r *Record) forgetSetting() { r.NextTrap, r.JustSet, r.LaterTraps = "", nil, nil }

// recordFields is Record without the methods, which would call themselves.
type recordFields Record

// storedRecord packs the moves, which are most of a long game's bytes.
type storedRecord struct {
	recordFields
	Packed []byte `cbor:"5,keyasint,omitempty"`
}

// MarshalCBOR writes the record as a field of a stored row.
func (r Record) MarshalCBOR() ([]byte, error) {
	return cbor.Marshal(storedRecord{recordFields(r), appendMoves(make([]byte, 0, 3*len(r.Moves)), r.Moves)})
}

// UnmarshalCBOR reads what MarshalCBOR wrote. Load then checks what it says.
func (r *Record) UnmarshalCBOR(data []byte) error {
	var stored storedRecord
	if cbor.Unmarshal(data, &stored) != nil || stored.Scene > Handover || stored.Verdict.Result > Draw {
		return errCorrupt
	}
	*r = Record(stored.recordFields)
	return r.readMoves(stored.Packed)
}

func appendMoves(b []byte, moves []Move) []byte {
	for _, m := range moves {
		b = append(b, byte(m.From()), byte(m.To()), m.Choice())
	}
	return b
}

func (r *Record) readMoves(b []byte) error {
	if len(b)%3 != 0 {
		return errCorrupt
	}
	r.Moves = make([]Move, len(b)/3)
	for i := range r.Moves {
		r.Moves[i] = NewMove(Square(b[3*i]), Square(b[3*i+1])).Choosing(b[3*i+2])
	}
	return nil
}
