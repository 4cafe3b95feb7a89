package jungle

import (
	"math/bits"

	"asobiban/game"
)

// A board is a uint64 with a9 in bit 0 and g1 in bit 62.
const (
	width   = 7
	height  = 9
	squares = width * height

	water uint64 = 0b0110110<<(3*width) | 0b0110110<<(4*width) | 0b0110110<<(5*width)
)

// Each side's own den and traps.
var (
	dens  = [2]uint64{0b0001000 << (8 * width), 0b0001000}
	traps = [2]uint64{0b0010100<<(8*width) | 0b0001000<<(7*width), 0b0010100 | 0b0001000<<width}
)

// animal is a kind of piece. A greater one is stronger.
type animal uint8

const (
	rat animal = iota
	cat
	dog
	wolf
	leopard
	tiger
	lion
	elephant

	animals = 8
)

func (a animal) jumps() bool { return a == tiger || a == lion }

func only(sq game.Square) uint64 { return 1 << (sq & 63) }

func first(b uint64) game.Square { return game.Square(bits.TrailingZeros64(b) & 63) }

func count(b uint64) int { return bits.OnesCount64(b) }

// beside gives the neighbours of squares.
func beside(b uint64) uint64 {
	const leftFile, all = (1<<squares - 1) / (1<<width - 1), 1<<squares - 1
	return (b<<width | b>>width | b<<1&^leftFile | b&^leftFile>>1) & all
}

// distances holds the steps to each side's den, as the rat goes.
var distances = func() (distances [2][64]uint8) {
	for side, near := range dens {
		for ; count(near) < squares; near |= beside(near) {
			for far := (1<<squares - 1) &^ near; far != 0; far &= far - 1 {
				distances[side][first(far)]++
			}
		}
	}
	return distances
}()

func distance(from game.Square, den game.Side) int { return int(distances[den&1][from&63]) }

func terrain(sq game.Square) string {
	switch at := only(sq); {
	case at&water != 0:
		return "water"
	case at&(traps[0]|traps[1]) != 0:
		return "trap"
	case at&(dens[0]|dens[1]) != 0:
		return "den"
	}
	return ""
}

// between gives the squares strictly between two of one rank or file.
func between(from, to game.Square) uint64 {
	low, high := min(from, to), max(from, to)
	step := game.Square(width)
	if low/width == high/width {
		step = 1
	}
	var path uint64
	for sq := low + step; sq < high; sq += step {
		path |= only(sq)
	}
	return path
}

func inLine(a, b game.Square) bool { return a/width == b/width || a%width == b%width }

// steps holds each square's neighbours, and leaps the far banks seen from it.
var steps, leaps = func() (steps, leaps [64]uint64) {
	for from := range game.Square(squares) {
		for to := range game.Square(squares) {
			if from == to || !inLine(from, to) {
				continue
			}
			if path := between(from, to); path == 0 {
				steps[from] |= only(to)
			} else if path&^water == 0 && (only(from)|only(to))&water == 0 {
				leaps[from] |= only(to)
			}
		}
	}
	return steps, leaps
}()

// leapsPast gives, for a bank and a swimming rat's square, the far bank that the rat cuts off.
var leapsPast = func() (cut [64][64]uint64) {
	for from := range game.Square(squares) {
		for to := range (game.Set{leaps[from]}).All() {
			for sq := range (game.Set{between(from, to)}).All() {
				cut[from][sq] = only(to)
			}
		}
	}
	return cut
}()
