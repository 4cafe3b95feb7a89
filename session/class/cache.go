package class

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"asobiban/session/store"
)

// cachedClasses is well above the number that meet at once in a town.
const cachedClasses = 256

// cache spares each move the decoding of its class, which grows with the
// pupils. Every caller gets a read that began after it asked, so nothing is stale.
type cache struct {
	mu sync.Mutex
	of map[string]*latest
}

// latest is the last read of one class.
type latest struct {
	// reads counts those that have begun.
	reads atomic.Int64

	mu    sync.Mutex
	data  []byte
	class *Class
	err   error
}

func (ca *cache) entry(code string) *latest {
	ca.mu.Lock()
	defer ca.mu.Unlock()
	if ca.of[code] == nil {
		if ca.of == nil || len(ca.of) >= cachedClasses {
			ca.of = map[string]*latest{}
		}
		ca.of[code] = &latest{}
	}
	return ca.of[code]
}

// cached gives the stored class, which other requests may be reading too. The
// streams that one change wakes wait in line, and share the next read.
func (s *Service) cached(ctx context.Context, code string) (*Class, error) {
	l := s.cache.entry(code)
	asked := l.reads.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.reads.Load() == asked {
		l.reads.Add(1)
		l.err = s.refresh(context.WithoutCancel(ctx), code, l)
	}
	if l.err != nil {
		return nil, l.err
	}
	return l.class, nil
}

func (s *Service) refresh(ctx context.Context, code string, l *latest) error {
	row, err := s.store.Load(ctx, store.Classes, code)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNotFound
	case err != nil:
		return err
	case l.class != nil && l.class.Version == row.Version && bytes.Equal(l.data, row.Data):
		return nil
	}
	c, err := decode(row.Data)
	if err != nil {
		_, err = s.classes.Load(ctx, code) // It logs the damage.
		return errors.Join(ErrNotFound, err)
	}
	c.Code, c.Version = code, row.Version
	l.class, l.data = c, row.Data
	return nil
}
