package review

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// An urgency says whose work comes first. The lowest does.
type urgency int

const (
	// answering is a second try, for which a child waits at the board.
	answering urgency = iota
	// opening is a review's search for its first moment.
	opening
	// awaited is a review that has to go further before it has something to show.
	awaited
	finishing
)

// A ticket is a place in the queue: by urgency, then by arrival.
type ticket struct {
	urgency urgency
	number  uint64
}

func (t ticket) compare(other ticket) int {
	return cmp.Or(cmp.Compare(t.urgency, other.urgency), cmp.Compare(t.number, other.number))
}

// A gate lets a few work at once.
type gate struct {
	mu    sync.Mutex
	free  int
	queue []waiter
}

type waiter struct {
	ticket
	admitted chan struct{}
}

// enter waits for a place. Unless it fails, leave must follow.
func (g *gate) enter(ctx context.Context, t ticket) error {
	w := g.join(t)
	g.admit(0)
	select {
	case <-w.admitted:
		return nil
	case <-ctx.Done():
	}
	g.mu.Lock()
	waiting := len(g.queue)
	g.queue = slices.DeleteFunc(g.queue, func(other waiter) bool { return other == w })
	admitted := len(g.queue) == waiting
	g.mu.Unlock()
	if admitted {
		g.leave()
	}
	return ctx.Err()
}

func (g *gate) leave() { g.admit(1) }

// yield lets any earlier ticket go first, and then takes a place again.
func (g *gate) yield(t ticket) {
	w := g.join(t)
	g.leave()
	<-w.admitted
}

// ahead counts those who wait before a ticket.
func (g *gate) ahead(t ticket) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.place(t)
}

func (g *gate) place(t ticket) int {
	at, _ := slices.BinarySearchFunc(g.queue, t, waiter.compare)
	return at
}

func (g *gate) join(t ticket) waiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	w := waiter{t, make(chan struct{})}
	g.queue = slices.Insert(g.queue, g.place(t), w)
	return w
}

func (g *gate) admit(freed int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for g.free += freed; g.free > 0 && len(g.queue) > 0; g.free-- {
		close(g.queue[0].admitted)
		g.queue = slices.Delete(g.queue, 0, 1)
	}
}
