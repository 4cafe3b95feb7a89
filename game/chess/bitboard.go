package chess

import (
	"math/bits"

	"asobiban/game"
)

// A bitboard is a set of squares. Bit 0 is a8 and bit 63 is h1, so White moves
// towards the low bits.
type bitboard uint64

const (
	fileA bitboard = 0x0101010101010101
	fileB          = fileA << 1
	fileH          = fileA << 7
	rank8 bitboard = 0xff
	rank6          = rank8 << 16
	rank3          = rank8 << 40
	rank1          = rank8 << 56

	lastRanks             = rank1 | rank8
	lightSquares bitboard = 0xaa55aa55aa55aa55
	everywhere            = ^bitboard(0)
)

func bit(sq game.Square) bitboard { return 1 << (sq & 63) }

func (b bitboard) has(sq game.Square) bool { return b>>(sq&63)&1 != 0 }
func (b bitboard) first() game.Square      { return game.Square(bits.TrailingZeros64(uint64(b))) & 63 }
func (b bitboard) rest() bitboard          { return b & (b - 1) }
func (b bitboard) count() int              { return bits.OnesCount64(uint64(b)) }
func (b bitboard) west() bitboard          { return b &^ fileA >> 1 }
func (b bitboard) east() bitboard          { return b &^ fileH << 1 }

// forward moves every square one rank towards the side's opponent.
func (b bitboard) forward(side game.Side) bitboard {
	if side == white {
		return b >> 8
	}
	return b << 8
}

// pawnAttacks gives the squares that a side's pawns on b attack.
func (b bitboard) pawnAttacks(side game.Side) bitboard {
	return (b.west() | b.east()).forward(side)
}

// behind is the square from which a side's pawn steps to sq.
func behind(sq game.Square, side game.Side) game.Square { return sq + 8 - 16*game.Square(side) }

func fileOf(sq game.Square) int { return int(sq & 7) }
func rowOf(sq game.Square) int  { return int(sq >> 3) }

func squareName(sq game.Square) string { return string([]byte{files[fileOf(sq)], ranks[rowOf(sq)]}) }

// distance counts a king's steps between two squares.
func distance(a, b game.Square) int {
	across, along := fileOf(a)-fileOf(b), rowOf(a)-rowOf(b)
	return max(across, -across, along, -along)
}
