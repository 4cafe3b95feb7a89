package search

// pollNodes is how many nodes pass between two looks at the clock: about half a millisecond.
const pollNodes = 1024

// A budget ends a search after a number of nodes, or when told to.
type budget struct {
	nodes, limit int
	// interrupted is asked every pollNodes nodes.
	interrupted func() bool
	nextPoll    int
	spent       bool
}

// extend allows nodes up to a new limit.
func (b *budget) extend(limit int, interrupted func() bool) {
	*b = budget{nodes: b.nodes, limit: limit, interrupted: interrupted, nextPoll: min(b.nodes+pollNodes, limit)}
}

// spend counts nodes, and reports whether the search may go on.
func (b *budget) spend(nodes int) bool {
	b.nodes += nodes
	return b.nodes < b.nextPoll || b.poll()
}

func (b *budget) poll() bool {
	b.spent = b.spent || b.nodes >= b.limit || b.interrupted()
	if !b.spent {
		b.nextPoll = min(b.nodes+pollNodes, b.limit)
	}
	return !b.spent
}
