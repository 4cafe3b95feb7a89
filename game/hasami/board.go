package hasami

import (
	"math/bits"

	"asobiban/game"
)

// board is a set of the 81 squares, numbered as in game.Set. It is a struct
// rather than an array so that the compiler keeps it in registers.
type board struct{ lo, hi uint64 }

const (
	allHi      = 1<<(size*size-64) - 1
	leftFileLo = 0x8040201008040201
	leftFileHi = 0x100
	// The right file is the left one moved up by eight squares.
	rightFileLo = 0x4020100804020100
	rightFileHi = 0x10080
)

func only(sq game.Square) board { return board{1 << sq, 1 << (sq - 64)} }

func (b board) and(c board) board     { return board{b.lo & c.lo, b.hi & c.hi} }
func (b board) or(c board) board      { return board{b.lo | c.lo, b.hi | c.hi} }
func (b board) xor(c board) board     { return board{b.lo ^ c.lo, b.hi ^ c.hi} }
func (b board) without(c board) board { return board{b.lo &^ c.lo, b.hi &^ c.hi} }
func (b board) rest() board           { return board{^b.lo, b.hi ^ allHi} }
func (b board) any() bool             { return b.lo|b.hi != 0 }
func (b board) meets(c board) bool    { return b.lo&c.lo|b.hi&c.hi != 0 }
func (b board) count() int            { return bits.OnesCount64(b.lo) + bits.OnesCount64(b.hi) }
func (b board) set() game.Set         { return game.Set{b.lo, b.hi} }

func (b board) has(sq game.Square) bool { return b.meets(only(sq)) }

// first gives the lowest square of a board that has any.
func (b board) first() game.Square {
	if b.lo != 0 {
		return game.Square(bits.TrailingZeros64(b.lo))
	}
	return game.Square(64 + bits.TrailingZeros64(b.hi))
}

// next drops the first square.
func (b board) next() board {
	if b.lo != 0 {
		return board{b.lo & (b.lo - 1), b.hi}
	}
	return board{0, b.hi & (b.hi - 1)}
}

// lower and higher move every square by fewer than 64 places. They wrap round the board's sides.
func (b board) lower(n uint) board  { return board{b.lo>>n | b.hi<<(64-n), b.hi >> n} }
func (b board) higher(n uint) board { return board{b.lo << n, b.hi<<n | b.lo>>(64-n)} }

func (b board) up() board   { return board{b.lo>>size | b.hi<<(64-size), b.hi >> size} }
func (b board) down() board { return board{b.lo << size, (b.hi<<size | b.lo>>(64-size)) & allHi} }

func (b board) left() board {
	return board{(b.lo>>1 | b.hi<<63) &^ rightFileLo, b.hi >> 1 &^ rightFileHi}
}

func (b board) right() board {
	return board{b.lo << 1 &^ leftFileLo, (b.hi<<1 | b.lo>>63) & (allHi &^ leftFileHi)}
}

func (b board) neighbours() board { return b.up().or(b.down()).or(b.left()).or(b.right()) }

// beside holds each square's neighbours.
var beside = func() (beside [size * size]board) {
	for sq := range beside {
		beside[sq] = only(game.Square(sq)).neighbours()
	}
	return beside
}()

// slides gives, for a place in a rank or file and that line's occupied places,
// the places that a piece there can slide to.
var slides = func() (slides [size][1 << size]uint16) {
	for from := range size {
		for occupied := range 1 << size {
			for _, step := range [...]int{-1, 1} {
				for to := from + step; 0 <= to && to < size && occupied>>to&1 == 0; to += step {
					slides[from][occupied] |= 1 << to
				}
			}
		}
	}
	return slides
}()
