package session

import (
	"context"
	"errors"
	"sync"
)

// maxInLine is how many of a browser's POSTs may be under way or waiting. A
// browser opens six connections, and the script sends one click at a time.
const maxInLine = 32

// ErrBusy is for a request that found its browser's line full.
var ErrBusy = errors.New("session: too many requests at once")

// keyedLock is a mutex for each key in use. Fixed stripes would make a child
// wait while the computer thinks for a stranger.
type keyedLock struct {
	mu    sync.Mutex
	lines map[string]*line
}

// line serves its callers in the order of arrival.
type line struct {
	held chan struct{}
	// length counts the holder too. keyedLock.mu guards it.
	length int
}

func (l *keyedLock) lock(ctx context.Context, key string) (unlock func(), err error) {
	line := l.join(key)
	if line == nil {
		return nil, ErrBusy
	}
	select {
	case line.held <- struct{}{}:
		return func() {
			<-line.held
			l.leave(key)
		}, nil
	case <-ctx.Done():
		l.leave(key)
		return nil, ctx.Err()
	}
}

// join gives nil if the line is full.
func (l *keyedLock) join(key string) *line {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lines == nil {
		l.lines = map[string]*line{}
	}
	joined := l.lines[key]
	switch {
	case joined == nil:
		joined = &line{held: make(chan struct{}, 1)}
		l.lines[key] = joined
	case joined.length == maxInLine:
		return nil
	}
	joined.length++
	return joined
}

func (l *keyedLock) leave(key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lines[key].length--; l.lines[key].length == 0 {
		delete(l.lines, key)
	}
}
