package game

import (
	"encoding/binary"
)

// recordVersion is the first byte of a stored record. A later format takes
// the next number, and UnmarshalBinary goes on reading this one.
const recordVersion = 1

var errCorrupt = Reason{Code: "error.corrupt"}

// Record is all that is stored of a match.
type Record struct {
	Game, Rules string
	// Start is the start position with its traps, or "" for the usual one.
	Start string
	// Seed makes the computer's play repeat within a game and vary between games.
	Seed uint64
	// Moves includes the passes.
	Moves []Move
	Scene Scene
	// NextTrap is the kind drawn for the trap being set.
	NextTrap string
	// Verdict is an end that the board does not show, such as a resignation.
	Verdict Outcome
}

func (r *Record) texts() [5]*string {
	return [...]*string{&r.Game, &r.Rules, &r.Start, &r.NextTrap, &r.Verdict.Why}
}

// AppendBinary writes the version, the scene, the verdict's result, the seed,
// five strings with their lengths, and then three bytes for each move.
func (r Record) AppendBinary(b []byte) ([]byte, error) {
	b = append(b, recordVersion, byte(r.Scene), byte(r.Verdict.Result))
	b = binary.BigEndian.AppendUint64(b, r.Seed)
	for _, text := range r.texts() {
		b = append(binary.AppendUvarint(b, uint64(len(*text))), *text...)
	}
	for _, m := range r.Moves {
		b = append(b, byte(m.From()), byte(m.To()), m.Choice())
	}
	return b, nil
}

// MarshalBinary is AppendBinary to a new slice.
func (r Record) MarshalBinary() ([]byte, error) {
	return r.AppendBinary(make([]byte, 0, 64+len(r.Start)+3*len(r.Moves)))
}

// UnmarshalBinary reads a stored record. Load then checks what it says.
func (r *Record) UnmarshalBinary(b []byte) error {
	const header = 11
	if len(b) < header || b[0] != recordVersion || Scene(b[1]) > Handover || Result(b[2]) > Draw {
		return errCorrupt
	}
	*r = Record{Scene: Scene(b[1]), Verdict: Outcome{Result: Result(b[2])}, Seed: binary.BigEndian.Uint64(b[3:])}
	b = b[header:]
	for _, text := range r.texts() {
		size, width := binary.Uvarint(b)
		if width <= 0 || size > uint64(len(b)-width) {
			return errCorrupt
		}
		*text, b = string(b[width:width+int(size)]), b[width+int(size):]
	}
	if len(b)%3 != 0 {
		return errCorrupt
	}
	r.Moves = make([]Move, len(b)/3)
	for i := range r.Moves {
		r.Moves[i] = NewMove(Square(b[3*i]), Square(b[3*i+1])).Choosing(b[3*i+2])
	}
	return nil
}
