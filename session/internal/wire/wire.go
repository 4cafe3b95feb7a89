// Package wire is the stored format of rooms and classes: a version byte, then
// varints and length-prefixed text. A type lists its fields once, in a function
// that serves both reading and writing, so the two cannot drift apart.
package wire

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged is for bytes that Encode did not write.
var ErrDamaged = errors.New("damaged row")

// Codec reads fields from bytes, or appends them.
type Codec struct {
	bytes            []byte
	reading, damaged bool
}

// Encode writes the fields.
func Encode(version byte, fields func(*Codec)) []byte {
	c := Codec{bytes: append(make([]byte, 0, 512), version)}
	fields(&c)
	return c.bytes
}

// Decode fills the fields.
func Decode(data []byte, version byte, fields func(*Codec)) error {
	if len(data) == 0 || data[0] != version {
		return ErrDamaged
	}
	c := Codec{bytes: data[1:], reading: true}
	if fields(&c); c.damaged || len(c.bytes) > 0 {
		return ErrDamaged
	}
	return nil
}

// Number is a field from zero to most.
func Number[T ~int | ~uint8](c *Codec, n *T, most T) {
	if !c.reading {
		c.bytes = binary.AppendUvarint(c.bytes, uint64(*n))
		return
	}
	value, width := binary.Uvarint(c.bytes)
	if width <= 0 || value > uint64(most) {
		c.damaged, c.bytes = true, nil
		return
	}
	*n, c.bytes = T(value), c.bytes[width:]
}

// Flag is a field that is true or false.
func Flag(c *Codec, flag *bool) {
	n := 0
	if *flag {
		n = 1
	}
	Number(c, &n, 1)
	*flag = n == 1
}

// Text is a field of any bytes.
func Text[T ~string](c *Codec, text *T) {
	size := len(*text)
	Number(c, &size, len(c.bytes))
	switch {
	case !c.reading:
		c.bytes = append(c.bytes, *text...)
	case size > len(c.bytes):
		c.damaged = true
	default:
		*text, c.bytes = T(c.bytes[:size]), c.bytes[size:]
	}
}

// List is a field of up to most items.
func List[T any](c *Codec, list *[]T, most int, fields func(*T, *Codec)) {
	size := len(*list)
	if Number(c, &size, most); c.reading && size > 0 {
		*list = make([]T, size)
	}
	for i := range *list {
		fields(&(*list)[i], c)
	}
}
