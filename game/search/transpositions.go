package search

import (
	"math/bits"

	"asobiban/game"
)

// A bound says on which side of an entry's score the true one lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// An entry is what an earlier visit to a position found.
type entry struct {
	move         game.Move
	score, depth int
	bound        bound
}

// settles reports whether the entry answers a search of that depth and window.
func (e entry) settles(depth, alpha, beta int) bool {
	return e.depth >= depth && (e.bound&atLeast != 0 && e.score >= beta || e.bound&atMost != 0 && e.score <= alpha)
}

// transpositions is the transposition table. Each slot is two words, the key and the
// packed entry, so that a Solver can borrow the memory.
type transpositions []uint64

// reset empties the table and sizes it for about that many slots. The size
// depends on nothing else, so that a search repeats whatever came before.
func (t *transpositions) reset(slots int) {
	words := 2 << bits.Len(uint(slots-1))
	if cap(*t) < words {
		*t = make(transpositions, words)
		return
	}
	*t = (*t)[:words]
	clear(*t)
}

func (t transpositions) slot(key uint64) *[2]uint64 {
	return (*[2]uint64)(t[key<<1&uint64(len(t)-1):])
}

// load gives the zero entry for a position that is not there.
func (t transpositions) load(key uint64, ply int) entry {
	slot := t.slot(key)
	if slot[0] != key {
		return entry{}
	}
	word := slot[1]
	return entry{game.Move(word), farther(int(int16(word>>32)), ply), int(uint8(word >> 48)), bound(word >> 56)}
}

// store keeps a win's distance from the position, not from the root.
func (t transpositions) store(key uint64, ply int, e entry) {
	*t.slot(key) = [2]uint64{key,
		uint64(e.move) | uint64(uint16(farther(e.score, -ply)))<<32 | uint64(e.depth)<<48 | uint64(e.bound)<<56}
}

// farther puts a win or a loss off by some plies, and leaves other scores alone.
func farther(score, plies int) int {
	switch {
	case score >= decided:
		return score - plies
	case score <= -decided:
		return score + plies
	}
	return score
}
