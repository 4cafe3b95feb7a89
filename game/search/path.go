package search

import "slices"

// A path holds the keys of the game so far and of the line being searched.
type path struct {
	keys []uint64
	// counts says how many of the keys end in the same bits, which spares
	// nearly every node a look through them all.
	counts [1 << 12]int32
	// floor is where repetitions start to count: none reaches across a null move.
	floor int
}

func (p *path) reset(keys []uint64) {
	*p = path{keys: slices.Grow(p.keys[:0], len(keys)+maxPly)}
	for _, key := range keys {
		p.push(key)
	}
}

func (p *path) count(key uint64) *int32 { return &p.counts[key%uint64(len(p.counts))] }

func (p *path) push(key uint64) {
	p.keys = append(p.keys, key)
	*p.count(key)++
}

func (p *path) pop() {
	*p.count(p.keys[len(p.keys)-1])--
	p.keys = p.keys[:len(p.keys)-1]
}

func (p *path) holds(key uint64) bool {
	return *p.count(key) > 0 && slices.Contains(p.keys[p.floor:], key)
}
