package othello

import (
	"math/bits"

	"asobiban/game/internal/grid"
)

// A choice is a placement that the solver may try. The least cost goes first.
type choice struct {
	flipped uint64
	cost    int32
	square  uint8
}

type choices struct {
	all  [maxEmpty]choice
	size int
}

// judgedFrom is the number of empty squares from which the evaluation helps to order moves.
const judgedFrom = 11

// rank lists the open squares and counts them. Those that leave the opponent
// few replies come first, since they are often best and always quick to search.
func (c *choices) rank(own, enemy, open uint64, first int) int {
	empty := ^(own | enemy)
	odd, judged := oddQuarters(empty), count(empty) >= judgedFrom
	for ; open != 0; open &= open - 1 {
		sq, placed := bits.TrailingZeros64(open), open&-open
		flipped := flips(own, enemy, sq)
		replies := placements(enemy^flipped, own^flipped|placed)
		cost := 200*(count(replies)+count(replies&corners)) - 100*count(placed&corners) - 60*count(placed&odd)
		if sq == first {
			cost = -1 << 20
		} else if judged {
			cost += evaluate(enemy^flipped, own^flipped|placed)
		}
		c.all[c.size] = choice{flipped, int32(cost), uint8(sq)}
		c.size++
	}
	return c.size
}

// pick brings the cheapest of the choices from i on to place i.
func (c *choices) pick(i int) choice {
	best := i
	for j := i + 1; j < c.size; j++ {
		if c.all[j].cost < c.all[best].cost {
			best = j
		}
	}
	c.all[i], c.all[best] = c.all[best], c.all[i]
	return c.all[i]
}

// oddQuarters gives the quarters of the board that have an odd number of empty squares.
func oddQuarters(empty uint64) uint64 {
	empty ^= empty >> 16
	empty ^= empty >> 8
	empty ^= empty >> 2
	empty ^= empty >> 1
	return empty & 0x0000001100000011 * 0x0f0f0f0f
}

// stable gives stones that can never be flipped, though not every one of them.
// Along each line, such a stone is at the edge, in a full line or beside a stable friend.
func stable(stones, filled uint64) uint64 {
	const topAndBottom, border = 0xff000000000000ff, 0xff818181818181ff
	fullRanks := filled & (filled >> 4)
	fullRanks &= fullRanks >> 2
	fullRanks = fullRanks & (fullRanks >> 1) & fileA * 0xff
	fullFiles := filled & bits.RotateLeft64(filled, 32)
	fullFiles &= bits.RotateLeft64(fullFiles, 16)
	fullFiles &= bits.RotateLeft64(fullFiles, 8)
	for known := uint64(0); ; {
		grown := stones & (fullRanks | fileA | fileH | known<<1 | known>>1) & (fullFiles | topAndBottom | known<<8 | known>>8) &
			(border | known<<7 | known>>7) & (border | known<<9 | known>>9)
		if grown == known {
			return known
		}
		known = grown
	}
}

// solved remembers what is known of positions, in slots of four words. A slot
// holds the whole board, so that a clash of keys cannot spoil an exact score.
type solved []uint64

// bounds are the least and the most that a position is worth, and its best square so far.
type bounds struct{ least, most, square int }

func (t solved) slot(own, enemy uint64) *[4]uint64 {
	return (*[4]uint64)(t[grid.Hash(grid.Hash(0, own), enemy)<<2&uint64(len(t)-1):])
}

func (t solved) load(own, enemy uint64) bounds {
	if slot := t.slot(own, enemy); slot[0] == own && slot[1] == enemy {
		return bounds{int(int8(slot[2])), int(int8(slot[2] >> 8)), int(slot[3])}
	}
	return bounds{-perfect, perfect, -1}
}

func (t solved) store(own, enemy uint64, b bounds) {
	*t.slot(own, enemy) = [4]uint64{own, enemy, uint64(uint8(b.least)) | uint64(uint8(b.most))<<8, uint64(b.square)}
}
