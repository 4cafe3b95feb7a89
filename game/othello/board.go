package othello

import "math/bits"

// A board is a uint64 with a1 in bit 0 and h8 in bit 63.
const (
	corners    = 0x8100000000000081
	fileA      = 0x0101010101010101
	fileH      = 0x8080808080808080
	innerFiles = 0x7e7e7e7e7e7e7e7e
)

func count(b uint64) int { return bits.OnesCount64(b) }

// around gives the squares of b with their eight neighbours.
func around(b uint64) uint64 {
	b |= b<<1&^fileA | b>>1&^fileH
	return b | b<<8 | b>>8
}

// placements gives the squares where own can place a stone.
func placements(own, enemy uint64) uint64 {
	inner := enemy & innerFiles // Keeps a run from wrapping round the board.
	return (pastRunsUp(own, inner, 1) | pastRunsDown(own, inner, 1) |
		pastRunsUp(own, inner, 7) | pastRunsDown(own, inner, 7) |
		pastRunsUp(own, enemy, 8) | pastRunsDown(own, enemy, 8) |
		pastRunsUp(own, inner, 9) | pastRunsDown(own, inner, 9)) &^ (own | enemy)
}

// pastRunsUp gives the squares one step past each enemy stone in a run that
// starts beside an own stone, going towards the high bits.
func pastRunsUp(own, enemy uint64, step uint) uint64 {
	run := enemy & (own << step)
	run |= enemy & (run << step)
	pairs := enemy & (enemy << step)
	run |= pairs & (run << (2 * step))
	run |= pairs & (run << (2 * step))
	return run << step
}

// pastRunsDown is pastRunsUp towards the low bits.
func pastRunsDown(own, enemy uint64, step uint) uint64 {
	run := enemy & (own >> step)
	run |= enemy & (run >> step)
	pairs := enemy & (enemy >> step)
	run |= pairs & (run >> (2 * step))
	run |= pairs & (run >> (2 * step))
	return run >> step
}

// rays holds the squares seen from each square: four directions towards the
// high bits, then four towards the low.
var rays = func() (rays [64][8]uint64) {
	for sq := range rays {
		for i, d := range [8][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}} {
			for x, y := sq%8+d[0], sq/8+d[1]; 0 <= x && x < 8 && 0 <= y && y < 8; x, y = x+d[0], y+d[1] {
				rays[sq][i] |= 1 << (8*y + x)
			}
		}
	}
	return rays
}()

// flips gives the enemy stones that own turns over by placing on an empty square.
func flips(own, enemy uint64, sq int) uint64 {
	r := &rays[sq&63]
	return flipsUp(own, enemy, r[0]) | flipsUp(own, enemy, r[1]) | flipsUp(own, enemy, r[2]) | flipsUp(own, enemy, r[3]) |
		flipsDown(own, enemy, r[4]) | flipsDown(own, enemy, r[5]) | flipsDown(own, enemy, r[6]) | flipsDown(own, enemy, r[7])
}

func flipsUp(own, enemy, ray uint64) uint64 {
	stops := ray &^ enemy
	run := (stops - 1) &^ stops & ray
	if stops&-stops&own == 0 {
		run = 0
	}
	return run
}

func flipsDown(own, enemy, ray uint64) uint64 {
	stop := uint64(1) << (uint(bits.Len64(ray&^enemy|1)-1) & 63)
	run := -stop << 1 & ray
	if stop&ray&own == 0 {
		run = 0
	}
	return run
}
