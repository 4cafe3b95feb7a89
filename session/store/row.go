package store

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"
)

// Row is a stored value.
type Row struct {
	Data []byte
	// Version counts the saves so far.
	Version int64
	// Expires is kept to the millisecond.
	Expires time.Time
	// Owner is whose row it is, or "". Only the save that makes the row sets it.
	Owner string
}

// Load gives a row, or ErrNotFound if there is none or it has expired.
func (s *Store) Load(ctx context.Context, kind Kind, key string) (Row, error) {
	if !validKey(key) {
		return Row{}, ErrNotFound
	}
	now := s.clock.read()
	row, err := s.db.load(ctx, statementsOf[kind].load, key, now.millis)
	if err == nil {
		row.Expires = now.outside(row.Expires.UnixMilli())
	}
	return row, err
}

// Save stores a row as row.Version+1, if row.Version is still the stored one;
// else it gives ErrConflict. Version 0 makes a new row, also over an expired
// one. ErrFull means that one of the kind's limits is reached.
func (s *Store) Save(ctx context.Context, kind Kind, key string, row Row) error {
	if !validKey(key) || row.Owner != "" && !validKey(row.Owner) {
		return errKey
	}
	isNew := row.Version == 0
	if !s.usage[kind].admit(isNew, len(row.Data)) {
		return ErrFull
	}
	if row.Data == nil {
		row.Data = []byte{} // nil would be NULL.
	}
	now := s.clock.read()
	query, args := statementsOf[kind].update, []any{row.Data, now.inside(row.Expires), now.millis, key, now.millis, row.Version}
	if isNew {
		provisional := !kinds[kind].neverEarly && s.usage[kind].halfFull()
		query, args = statementsOf[kind].create, append(args[:4], row.Owner, s.clock.stamp(now), provisional)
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
	case isNew:
		if err := s.trim(ctx, kind, row.Owner); err != nil { // The row is saved, and the next one trims again.
			slog.Warn("could not remove an owner's oldest rows", "table", kinds[kind].table, "error", err)
		}
	}
	return nil
}

// Delete removes a row, if there is one.
func (s *Store) Delete(ctx context.Context, kind Kind, key string) error {
	if !validKey(key) {
		return nil
	}
	_, err := s.db.write(ctx, topic{kind, key}, statementsOf[kind].remove, key)
	return err
}

// validKey keeps out what PostgreSQL would answer with an error: keys come from cookies.
func validKey(key string) bool {
	return key != "" && len(key) <= 128 && utf8.ValidString(key) && strings.IndexByte(key, 0) < 0
}
