package store

import "sync"

// Kind says what a row holds. Each kind has its own keys and limits.
type Kind uint8

// The kinds.
const (
	Sessions Kind = iota
	Rooms
	Classes
)

const (
	// MaxRowBytes is the most that one row holds.
	MaxRowBytes = 128 << 10
	// smallRowBytes holds a game of a thousand plies. Such a row always saves.
	smallRowBytes = 4 << 10
)

var kinds = [...]table{
	Sessions: newTable("sessions", amount{rows: 200_000, bytes: 256 << 20}),
	Rooms:    newTable("rooms", amount{rows: 100_000, bytes: 128 << 20}),
	Classes:  newTable("classes", amount{rows: 10_000, bytes: 64 << 20}),
}

type table struct {
	name                         string
	limit                        amount
	load, create, update, remove string
}

func newTable(name string, limit amount) table {
	return table{
		name:  name,
		limit: limit,
		load:  "SELECT data, version, expires FROM " + name + " WHERE key = ? AND expires > ?",
		create: "INSERT INTO " + name + " (data, expires, saved, key, version) VALUES (?, ?, ?, ?, 1) ON CONFLICT (key) DO UPDATE " +
			"SET data = excluded.data, expires = excluded.expires, saved = excluded.saved, version = 1 WHERE " + name + ".expires <= ?",
		update: "UPDATE " + name + " SET data = ?, expires = ?, saved = ?, version = version + 1 WHERE key = ? AND expires > ? AND version = ?",
		remove: "DELETE FROM " + name + " WHERE key = ?",
	}
}

type amount struct{ rows, bytes int }

// usage is how much a kind held at the last sweep, plus the rows that this
// instance has made since.
type usage struct {
	mu          sync.Mutex
	used, limit amount
}

// admit decides whether a row may be saved, and counts it if it is new. New
// rows stop at the limit. Large rows stop at twice its bytes, so that a flood
// cannot make its rows small and then inflate them.
func (u *usage) admit(isNew bool, size int) bool {
	if !isNew && size <= smallRowBytes {
		return true
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	switch {
	case size > MaxRowBytes:
		return false
	case !isNew:
		return u.used.bytes < 2*u.limit.bytes
	case u.used.rows >= u.limit.rows || u.used.bytes+size > u.limit.bytes:
		return false
	}
	u.used.rows++
	u.used.bytes += size
	return true
}

func (u *usage) add(rows, bytes int) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.used.rows += rows
	u.used.bytes += bytes
}

func (u *usage) counted() amount {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.used
}

// crowded reports whether nine tenths of a limit are used.
func (u *usage) crowded() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.used.rows >= u.limit.rows-u.limit.rows/10 || u.used.bytes >= u.limit.bytes-u.limit.bytes/10
}
