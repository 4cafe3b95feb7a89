package session

import (
	"time"

	"asobiban/session/internal/stored"
)

// codec stores a session for scs, whose own gob codec takes many times as long.
// Values are []byte, decoded only when a page needs them.
type codec struct{}

type storedSession struct {
	// Deadline is in Unix seconds.
	Deadline int64             `cbor:"1,keyasint"`
	Values   map[string][]byte `cbor:"2,keyasint"`
}

func (codec) Encode(deadline time.Time, values map[string]any) ([]byte, error) {
	s := storedSession{deadline.Unix(), make(map[string][]byte, len(values))}
	for key, value := range values {
		s.Values[key] = value.([]byte)
	}
	return stored.Encode(s), nil
}

func (codec) Decode(data []byte) (time.Time, map[string]any, error) {
	if stored.IsFormat1(data) {
		return readFormat1(data)
	}
	var s storedSession
	err := stored.Decode(data, &s)
	values := make(map[string]any, len(s.Values))
	for key, value := range s.Values {
		values[key] = value
	}
	return time.Unix(s.Deadline, 0), values, err
}
