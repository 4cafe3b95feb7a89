// Package format1 reads the first stored format of rooms and classes, which is
// frozen: the byte 1, then varints and length-prefixed text in a fixed order.
package format1

import (
	"encoding/binary"

	"asobiban/session/internal/stored"
)

// Reader takes fields from the front of a row.
type Reader struct {
	rest    []byte
	damaged bool
}

// Decode fills the fields, or gives stored.ErrUnreadable.
func Decode(data []byte, fields func(*Reader)) error {
	if !stored.IsFormat1(data) {
		return stored.ErrUnreadable
	}
	r := Reader{rest: data[1:]}
	if fields(&r); r.damaged || len(r.rest) > 0 {
		return stored.ErrUnreadable
	}
	return nil
}

// Number is a field from zero to most.
func Number[T ~int | ~uint8](r *Reader, n *T, most T) {
	value, width := binary.Uvarint(r.rest)
	if width <= 0 || value > uint64(most) {
		r.damaged, r.rest = true, nil
		return
	}
	*n, r.rest = T(value), r.rest[width:]
}

// Flag is a field that is true or false.
func Flag(r *Reader, flag *bool) {
	n := 0
	Number(r, &n, 1)
	*flag = n == 1
}

// Text is a field of any bytes.
func Text[T ~string](r *Reader, text *T) {
	size := 0
	if Number(r, &size, len(r.rest)); size > len(r.rest) {
		r.damaged = true
		return
	}
	*text, r.rest = T(r.rest[:size]), r.rest[size:]
}

// List is a field of up to most items.
func List[T any](r *Reader, list *[]T, most int, fields func(*T, *Reader)) {
	size := 0
	if Number(r, &size, most); size > 0 {
		*list = make([]T, size)
	}
	for i := range *list {
		fields(&(*list)[i], r)
	}
}
