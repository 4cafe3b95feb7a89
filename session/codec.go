package session

import (
	"encoding/binary"
	"errors"
	"time"
)

// formatVersion is the first byte of a stored session. A later format takes
// the next number, and Decode goes on reading this one.
const formatVersion = 1

var errUndecodable = errors.New("session: undecodable row")

// codec writes the version, the deadline in Unix seconds, and then each key and
// value with its length. Values are []byte, decoded only when a page needs them.
// scs's own gob codec takes forty times as long.
type codec struct{}

func (codec) Encode(deadline time.Time, values map[string]any) ([]byte, error) {
	size := 1 + binary.MaxVarintLen64
	for key, value := range values {
		size += len(key) + len(value.([]byte)) + 2*binary.MaxVarintLen32
	}
	b := binary.AppendUvarint(append(make([]byte, 0, size), formatVersion), uint64(deadline.Unix()))
	for key, value := range values {
		b = appendSized(appendSized(b, key), value.([]byte))
	}
	return b, nil
}

func (codec) Decode(b []byte) (time.Time, map[string]any, error) {
	values := map[string]any{}
	deadline, err := scan(b, func(key, value []byte) { values[string(key)] = value })
	return deadline, values, err
}

func decodable(b []byte) bool {
	_, err := scan(b, func(_, _ []byte) {})
	return err == nil
}

func scan(b []byte, each func(key, value []byte)) (deadline time.Time, err error) {
	r := reader{rest: b}
	if r.number() != formatVersion {
		return deadline, errUndecodable
	}
	deadline = time.Unix(int64(r.number()), 0)
	for len(r.rest) > 0 {
		each(r.sized(), r.sized())
	}
	if r.short {
		return deadline, errUndecodable
	}
	return deadline, nil
}

func appendSized[T string | []byte](b []byte, value T) []byte {
	return append(binary.AppendUvarint(b, uint64(len(value))), value...)
}

func appendNumbers(b []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, n)
	}
	return b
}

// reader takes fields from the front of rest. Past the end it gives zeros, and sets short.
// Unlike package wire it copies nothing, and reads an absent value as its zero.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) number() uint64 {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 {
		*r = reader{short: true}
		return 0
	}
	r.rest = r.rest[width:]
	return n
}

func (r *reader) sized() []byte {
	size := r.number()
	if size > uint64(len(r.rest)) {
		*r = reader{short: true}
		return nil
	}
	value := r.rest[:size:size]
	r.rest = r.rest[size:]
	return value
}
