// Package store keeps versioned rows in SQLite or PostgreSQL, tells watchers
// when they change, and knows who is connected to them. It never looks inside a row.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

// patience is how long a call waits for a locked or unreachable database.
const patience = 2 * time.Second

// The errors that callers can act on. Any other means that the database failed.
var (
	ErrNotFound = errors.New("store: no such row")
	ErrConflict = errors.New("store: the row has changed since it was loaded")
	ErrFull     = errors.New("store: the limit is reached")
	ErrNewer    = errors.New("the database was written by a newer version of Asobiban")
	ErrForeign  = errors.New("this is not an Asobiban database")

	errClosed = errors.New("store: closed")
	errKey    = errors.New("store: a key is 1 to 128 bytes of text")
)

// Row is a stored value.
type Row struct {
	Data []byte
	// Version counts the saves so far.
	Version int64
	// Expires is kept to the millisecond.
	Expires time.Time
}

// engine runs the statements that requests wait for, in whichever way suits
// the database. Statements mark their arguments with ?.
type engine interface {
	load(ctx context.Context, query string, args ...any) (Row, error)
	// write commits a statement and counts the rows it changed. If there are
	// any, it tells the watchers of about, on every instance.
	write(ctx context.Context, about topic, query string, args ...any) (int64, error)
	// scan reads one row without holding up load and write.
	scan(ctx context.Context, query string, args ...any) *sql.Row
	close() error
}

// Store is safe for concurrent use.
type Store struct {
	db       engine
	usage    [len(kinds)]usage
	watchers watchers
	presence presence
	// failing is set from a failed Save until a Ping succeeds.
	failing atomic.Bool

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// Open opens a SQLite file, making it and its folder if need be, or a
// postgres:// address. A database that is refused with ErrNewer or ErrForeign
// is left untouched.
func Open(ctx context.Context, dsn string) (*Store, error) {
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	s := newStore()
	s.stop = stop
	if err := s.connect(ctx, background, dsn); err != nil {
		stop()
		return nil, err
	}
	for kind := range kinds {
		if err := s.measure(ctx, Kind(kind)); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	s.workers.Go(func() { every(background, sweepInterval, s.sweep) })
	s.workers.Go(func() { every(background, lapseInterval, s.presence.lapse) })
	return s, nil
}

func newStore() *Store {
	s := &Store{watchers: watchers{of: map[topic]map[*Watcher]struct{}{}}}
	s.presence = presence{wake: s.watchers.wake, arrivals: make(chan struct{}, 1), leases: map[visit]*lease{}}
	for kind := range kinds {
		s.usage[kind].limit = kinds[kind].limit
	}
	return s
}

func (s *Store) connect(ctx, background context.Context, dsn string) error {
	if !isPostgres(dsn) {
		file, err := openSQLite(ctx, dsn, s.watchers.wake)
		if err == nil {
			s.db = file
			s.workers.Go(func() { every(background, flushInterval, file.flush) })
		}
		return err
	}
	db, err := openPostgres(ctx, dsn)
	if err != nil {
		return err
	}
	s.db = db
	if err := s.joinBus(background, db); err != nil {
		return errors.Join(err, db.close())
	}
	return nil
}

// Close finishes the saves under way. Later calls fail.
func (s *Store) Close() error {
	s.stop()
	s.workers.Wait()
	return s.db.close()
}

// Load gives a row, or ErrNotFound if there is none or it has expired.
func (s *Store) Load(ctx context.Context, kind Kind, key string) (Row, error) {
	if !validKey(key) {
		return Row{}, ErrNotFound
	}
	return s.db.load(ctx, kinds[kind].load, key, time.Now().UnixMilli())
}

// Save stores a row as row.Version+1, if row.Version is still the stored one;
// else it gives ErrConflict. Version 0 makes a new row, also over an expired
// one. ErrFull means that one of the kind's limits is reached.
func (s *Store) Save(ctx context.Context, kind Kind, key string, row Row) error {
	if !validKey(key) {
		return errKey
	}
	isNew := row.Version == 0
	if !s.usage[kind].admit(isNew, len(row.Data)) {
		return ErrFull
	}
	if row.Data == nil {
		row.Data = []byte{} // nil would be NULL.
	}
	now := time.Now().UnixMilli()
	query, args := kinds[kind].update, []any{row.Data, row.Expires.UnixMilli(), now, key, now, row.Version}
	if isNew {
		query, args = kinds[kind].create, args[:5]
	}
	changed, err := s.db.write(ctx, topic{kind, key}, query, args...)
	if changed == 0 && isNew {
		s.usage[kind].add(-1, -len(row.Data))
	}
	switch {
	case err != nil:
		if ctx.Err() == nil {
			s.failing.Store(true)
		}
		return fmt.Errorf("store: save: %w", err)
	case changed == 0:
		return ErrConflict
	}
	return nil
}

// Delete removes a row, if there is one.
func (s *Store) Delete(ctx context.Context, kind Kind, key string) error {
	if !validKey(key) {
		return nil
	}
	_, err := s.db.write(ctx, topic{kind, key}, kinds[kind].remove, key)
	return err
}

// Ping makes a real write. After a failed Save it makes one as large as any
// row, because a full disk may still have space for a small one.
func (s *Store) Ping(ctx context.Context) error {
	const probe = "UPDATE health SET pings = pings + 1, ballast = ?"
	if s.failing.Load() {
		if _, err := s.db.write(ctx, topic{}, probe, make([]byte, MaxRowBytes)); err != nil {
			return err
		}
		s.failing.Store(false)
	}
	_, err := s.db.write(ctx, topic{}, probe, []byte{})
	return err
}

// validKey keeps out what PostgreSQL would answer with an error: keys come from cookies.
func validKey(key string) bool {
	return key != "" && len(key) <= 128 && utf8.ValidString(key) && strings.IndexByte(key, 0) < 0
}

func every(ctx context.Context, interval time.Duration, work func(context.Context)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			work(ctx)
		}
	}
}
