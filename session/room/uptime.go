package room

import (
	"context"
	"errors"
	"sync"
	"time"

	"asobiban/session/internal/shared"
	"asobiban/session/internal/stored"
	"asobiban/session/store"
)

const (
	// beatEvery is how often an instance notes that the server is up, while any clock runs.
	beatEvery = time.Second
	// longestGap between two beats still counts as time. A longer one was downtime.
	longestGap = 3 * time.Second
	// uptimeKey is no room's code.
	uptimeKey = "clocks"
	// maxWatched keeps the row small. A game beyond it runs out when somebody next looks at it.
	maxWatched = 2000
)

// uptime is the row by which all instances tell the time of game clocks. That
// time stands still while no instance runs, or none can reach the database.
type uptime struct {
	shared.Stamp `cbor:"-"`
	// Time is the moment at the last beat, and Beat the computer's clock then, in Unix nanoseconds.
	Time time.Duration `cbor:"1,keyasint"`
	Beat int64         `cbor:"2,keyasint"`
	// Due has, for each room whose clock runs, the earliest moment at which a side could run out.
	Due map[string]time.Duration `cbor:"3,keyasint"`
}

func (u *uptime) at(wall time.Time) time.Duration {
	gap := time.Duration(wall.UnixNano() - u.Beat)
	if len(u.Due) > 0 && (gap < 0 || gap > longestGap) {
		return u.Time
	}
	return u.Time + gap
}

var errNoUptime = errors.New("no clock has run yet")

// timekeeper holds an instance's copy of the uptime, which nobody changes in place.
type timekeeper struct {
	rows shared.Rows[*uptime]
	wall func() time.Time

	mu     sync.Mutex
	copy   *uptime
	readAt time.Time
}

func newTimekeeper(s *store.Store) *timekeeper {
	return &timekeeper{wall: time.Now, rows: shared.Rows[*uptime]{
		Store: s, Kind: store.Rooms, NotFound: errNoUptime, Full: ErrFull,
		Encode: func(u *uptime) ([]byte, time.Duration) { return stored.Encode(u), clubLifetime },
		Decode: func(data []byte) (*uptime, error) {
			u := &uptime{}
			return u, stored.Decode(data, u)
		},
	}}
}

// recent gives the uptime as it was at most a beat ago.
func (k *timekeeper) recent(ctx context.Context) (*uptime, error) {
	k.mu.Lock()
	u, age := k.copy, k.wall().Sub(k.readAt)
	k.mu.Unlock()
	if u != nil && age < beatEvery {
		return u, nil
	}
	return k.read(ctx)
}

func (k *timekeeper) read(ctx context.Context) (*uptime, error) {
	u, err := k.rows.Load(ctx, uptimeKey)
	if errors.Is(err, errNoUptime) {
		u, err = &uptime{}, nil
	}
	return k.keep(u, err)
}

// beat notes that the server is up, and changes the list of rooms.
func (k *timekeeper) beat(ctx context.Context, change func(due map[string]time.Duration)) (*uptime, error) {
	if _, _, err := k.rows.Ensure(ctx, uptimeKey, func() (*uptime, error) { return &uptime{}, nil }); err != nil {
		return nil, err
	}
	return k.keep(k.rows.Update(ctx, uptimeKey, func(u *uptime) error {
		wall := k.wall()
		if u.Time, u.Beat = u.at(wall), wall.UnixNano(); u.Due == nil {
			u.Due = map[string]time.Duration{}
		}
		change(u.Due)
		return nil
	}))
}

func (k *timekeeper) keep(u *uptime, err error) (*uptime, error) {
	if err != nil {
		return nil, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.copy, k.readAt = u, k.wall()
	return u, nil
}
