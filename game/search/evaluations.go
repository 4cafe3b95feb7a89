package search

// evaluations remembers recent evaluations, since each pass meets most of the
// positions of the one before. A slot holds the top of a key, and a score.
type evaluations [1 << 14]uint64

const scoreBits = 0xffff

// evaluate judges a frame that has been visited.
func (e *evaluations) evaluate(f *frame) int {
	key := f.key
	if f.counter != nil {
		// A lead may fade with the quiet plies, which a key leaves out.
		plies, _ := f.counter.Quiet()
		key += uint64(plies) * 0x9e3779b97f4a7c15
	}
	slot := &e[key%uint64(len(e))]
	if *slot&^scoreBits != key&^scoreBits {
		*slot = key&^scoreBits | uint64(uint16(f.evaluate()))
	}
	return int(int16(*slot))
}
