package class

import (
	"bytes"
	"context"
	"errors"
	"sync"

	"asobiban/session/store"
)

// cachedClasses is well above the number that meet at once in a town.
const cachedClasses = 256

// cache spares each move the decoding of its class, which grows with the
// pupils. The row is still read every time, so nothing in it can be stale.
type cache struct {
	mu sync.Mutex
	of map[string]*decoded
}

type decoded struct {
	row   store.Row
	class func() (*Class, error)
}

func (ca *cache) decode(code string, row store.Row) (*Class, error) {
	ca.mu.Lock()
	entry := ca.of[code]
	if entry == nil || entry.row.Version != row.Version || !bytes.Equal(entry.row.Data, row.Data) {
		if ca.of == nil || entry == nil && len(ca.of) >= cachedClasses {
			ca.of = map[string]*decoded{}
		}
		entry = &decoded{row, sync.OnceValues(func() (*Class, error) {
			c, err := decode(row.Data)
			if err == nil {
				c.Code, c.Version = code, row.Version
			}
			return c, err
		})}
		ca.of[code] = entry
	}
	ca.mu.Unlock()
	return entry.class()
}

// cached gives the stored class, which other requests may be reading too.
func (s *Service) cached(ctx context.Context, code string) (*Class, error) {
	row, err := s.store.Load(ctx, store.Classes, code)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	if c, err := s.cache.decode(code, row); err == nil {
		return c, nil
	}
	return s.classes.Load(ctx, code) // It logs the damage.
}
