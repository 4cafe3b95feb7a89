package othello

import "math/bits"

// fewEmpty is where ordering moves and remembering positions stop paying.
const fewEmpty = 5

// lastSquares is search for the last few squares. It tries first those in
// quarters with an odd number left, where the mover should get the last word.
func (s *solver) lastSquares(own, enemy uint64, alpha, beta int, passed bool) int {
	s.unreported++
	empty := ^(own | enemy)
	if empty&(empty-1) == 0 {
		return lastSquare(own, enemy)
	}
	best, odd := -perfect-1, oddQuarters(empty)
	touching := empty & around(enemy)
	for _, squares := range [...]uint64{touching & odd, touching &^ odd} {
		for ; squares != 0; squares &= squares - 1 {
			flipped := flips(own, enemy, bits.TrailingZeros64(squares))
			if flipped == 0 {
				continue
			}
			best = max(best, -s.lastSquares(enemy^flipped, own^flipped|squares&-squares, -beta, -max(alpha, best), false))
			if best >= beta {
				return best
			}
		}
	}
	switch {
	case best >= -perfect:
		return best
	case passed:
		return finalMargin(own, enemy)
	}
	return -s.lastSquares(enemy, own, -beta, -alpha, true)
}

// lastSquare gives own's margin with at most one square empty.
func lastSquare(own, enemy uint64) int {
	if empty := ^(own | enemy); empty != 0 {
		sq := bits.TrailingZeros64(empty)
		if flipped := flips(own, enemy, sq); flipped != 0 {
			return 2*count(own|flipped|empty) - perfect
		}
		if flipped := flips(enemy, own, sq); flipped != 0 {
			return 2*count(own^flipped) - perfect
		}
	}
	return finalMargin(own, enemy)
}

func finalMargin(own, enemy uint64) int {
	switch ours, theirs := count(own), count(enemy); {
	case ours > theirs:
		return perfect - 2*theirs
	case ours < theirs:
		return 2*ours - perfect
	}
	return 0
}
