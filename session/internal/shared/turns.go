package shared

import (
	"sync"
	"time"
)

// turns lines up this instance's changes to each row, so that a class joining
// at once makes one save each instead of racing.
type turns struct {
	mu sync.Mutex
	of map[string]*turn
}

type turn struct {
	waiting int // Guarded by turns.mu.

	sync.Mutex
	outage   error
	outageAt time.Time
}

// take waits for the row. If the database failed meanwhile it gives that
// error, so that a line of forty does not wait out forty time-outs.
func (ts *turns) take(code string) (*turn, error) {
	arrived := time.Now()
	ts.mu.Lock()
	if ts.of == nil {
		ts.of = map[string]*turn{}
	}
	t := ts.of[code]
	if t == nil {
		t = &turn{}
		ts.of[code] = t
	}
	t.waiting++
	ts.mu.Unlock()

	t.Lock()
	if err := t.outage; t.outageAt.After(arrived) {
		ts.release(code, t, nil)
		return nil, err
	}
	return t, nil
}

func (ts *turns) release(code string, t *turn, outage error) {
	if outage != nil {
		t.outage, t.outageAt = outage, time.Now()
	}
	t.Unlock()
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t.waiting--; t.waiting == 0 {
		delete(ts.of, code)
	}
}
