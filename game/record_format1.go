package game

import "encoding/binary"

// recordVersion is the first byte of a record in format 1. That format is
// frozen, and holds none of the fields that Record has gained since.
const recordVersion = 1

func (r *Record) texts() [5]*string {
	return [...]*string{&r.Game, &r.Rules, &r.Start, &r.NextTrap, &r.Verdict.Why}
}

// AppendBinary writes format 1: the version, the scene, the verdict's result, the seed,
// five strings with their lengths, and then three bytes for each move.
func (r Record) AppendBinary(b []byte) ([]byte, error) {
	b = append(b, recordVersion, byte(r.Scene), byte(r.Verdict.Result))
	b = binary.BigEndian.AppendUint64(b, r.Seed)
	for _, text := range r.texts() {
		b = append(binary.AppendUvarint(b, uint64(len(*text))), *text...)
	}
	return appendMoves(b, r.Moves), nil
}

// MarshalBinary is AppendBinary to a new slice.
func (r Record) MarshalBinary() ([]byte, error) {
	return r.AppendBinary(make([]byte, 0, 64+len(r.Start)+3*len(r.Moves)))
}

// UnmarshalBinary reads format 1. Load then checks what it says.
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
	return r.readMoves(b)
}
