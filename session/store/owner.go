package store

import (
	"context"
	"fmt"
	"time"
)

// Entry is a row with its key.
type Entry struct {
	Key string
	Row
}

// List gives at most limit of an owner's rows, the one made last first.
func (s *Store) List(ctx context.Context, kind Kind, owner string, limit int) ([]Entry, error) {
	if !validKey(owner) || limit <= 0 {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	now := s.clock.read()
	rows, err := s.db.query(ctx, statementsOf[kind].list, owner, now.millis, int64(limit))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []Entry
	for rows.Next() {
		var e Entry
		var expires int64
		if err := rows.Scan(&e.Data, &e.Version, &expires, &e.Owner, &e.Key); err != nil {
			return nil, err
		}
		e.Expires = now.outside(expires)
		entries = append(entries, e)
	}
	return entries, rows.Err()
}

// Count gives the number of an owner's rows.
func (s *Store) Count(ctx context.Context, kind Kind, owner string) (count int, err error) {
	if !validKey(owner) {
		return 0, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = s.db.scan(ctx, statementsOf[kind].count, owner, s.clock.read().millis).Scan(&count)
	return count, err
}

// DeleteOwned removes all of an owner's rows. It wakes no watcher.
func (s *Store) DeleteOwned(ctx context.Context, kind Kind, owner string) error {
	if !validKey(owner) {
		return nil
	}
	_, err := s.db.write(ctx, topic{}, statementsOf[kind].removeOwned, owner)
	return err
}

// Renew keeps an owner's rows at least until expires, and changes no version.
// Expired rows stay gone. It rewrites each row, so once a day is often enough.
func (s *Store) Renew(ctx context.Context, kind Kind, owner string, expires time.Time) error {
	if !validKey(owner) {
		return nil
	}
	now := s.clock.read()
	_, err := s.db.write(ctx, topic{}, statementsOf[kind].renew, now.inside(expires), owner, now.millis, now.inside(expires))
	return err
}

// Transfer gives all of one owner's rows to another, in their order of making.
func (s *Store) Transfer(ctx context.Context, kind Kind, from, to string) error {
	if !validKey(from) || !validKey(to) {
		return errKey
	}
	if _, err := s.db.write(ctx, topic{}, statementsOf[kind].transfer, to, from); err != nil {
		return err
	}
	return s.trim(ctx, kind, to)
}

// trim removes an owner's oldest rows beyond what the kind keeps.
func (s *Store) trim(ctx context.Context, kind Kind, owner string) error {
	kept := kinds[kind].keptPerOwner
	if kept == 0 || owner == "" {
		return nil
	}
	if _, err := s.db.write(ctx, topic{}, statementsOf[kind].trim, owner, owner, int64(kept)); err != nil {
		return fmt.Errorf("store: trim: %w", err)
	}
	return nil
}
