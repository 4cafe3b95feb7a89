// Package shared loads and changes values that several browsers share.
package shared

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"asobiban/session/internal/stored"
	"asobiban/session/internal/table"
	"asobiban/session/store"
)

// maxAttempts is far more than a race between instances takes: each lost
// attempt means that another instance has saved.
const maxAttempts = 500

// Stamp says which row a value came from. Values embed it.
type Stamp = table.Stamp

// Rows holds the values of one kind.
type Rows[T table.Value] struct {
	Store *store.Store
	Kind  store.Kind
	// Encode also says how long the value is kept from now.
	Encode func(T) ([]byte, time.Duration)
	Decode func([]byte) (T, error)
	// NotFound and Full stand in for the store's errors.
	NotFound, Full error

	turns turns
}

// Load gives a value. An unreadable row is logged, and is not found.
func (rs *Rows[T]) Load(ctx context.Context, code string) (T, error) {
	value, _, err := rs.load(ctx, code)
	return value, err
}

func (rs *Rows[T]) load(ctx context.Context, code string) (value T, row store.Row, err error) {
	row, err = rs.Store.Load(ctx, rs.Kind, code)
	if errors.Is(err, store.ErrNotFound) {
		return value, row, rs.NotFound
	} else if err != nil {
		return value, row, err
	}
	decoded, err := rs.decode(code, row)
	if err != nil {
		// The code is left out, since it opens the room or class.
		slog.Error("a shared row cannot be read, and is left as it is", "kind", rs.Kind, "error", err)
		return value, row, rs.NotFound
	}
	return decoded, row, nil
}

func (rs *Rows[T]) decode(code string, row store.Row) (T, error) {
	value, err := rs.Decode(row.Data)
	if err == nil {
		table.Mark(value, code, row.Version)
	}
	return value, err
}

// save does nothing if the value is as it was loaded.
func (rs *Rows[T]) save(ctx context.Context, code string, value T, loaded store.Row) error {
	data, lifetime := rs.Encode(value)
	if bytes.Equal(data, loaded.Data) {
		return nil
	}
	err := rs.Store.Save(ctx, rs.Kind, code, store.Row{Data: data, Version: loaded.Version, Owner: loaded.Owner, Expires: time.Now().Add(lifetime)})
	if errors.Is(err, store.ErrFull) {
		return rs.Full
	} else if err == nil {
		table.Mark(value, code, loaded.Version+1)
	}
	return err
}

// Create stores a value under a code that is not in use.
func (rs *Rows[T]) Create(ctx context.Context, value T, draw func() string) error {
	return retry(func() error { return rs.save(ctx, draw(), value, store.Row{}) })
}

// CreateOwned is Create for an owner who may have no more than most rows. Beyond that it gives tooMany.
func (rs *Rows[T]) CreateOwned(ctx context.Context, owner string, most int, tooMany error, value T, draw func() string) error {
	if count, err := rs.Store.Count(ctx, rs.Kind, owner); err != nil {
		return err
	} else if count >= most {
		return tooMany
	}
	return retry(func() error { return rs.save(ctx, draw(), value, store.Row{Owner: owner}) })
}

// Ensure loads a value, or stores a fresh one if there is no row. It never
// replaces an unreadable row, and gives stored.ErrUnreadable for one.
func (rs *Rows[T]) Ensure(ctx context.Context, code string, fresh func() (T, error)) (value T, made bool, err error) {
	err = retry(func() (err error) {
		var row store.Row
		if value, row, err = rs.load(ctx, code); !errors.Is(err, rs.NotFound) {
			return err
		} else if row.Version > 0 {
			return stored.ErrUnreadable
		}
		if value, err = fresh(); err == nil {
			err = rs.save(ctx, code, value, row)
		}
		made = err == nil
		return err
	})
	return value, made, err
}

// Update loads a value, changes it and saves it, all over again if somebody
// else saved first. If the change or the save fails, it gives the value as it
// was loaded, with the error.
func (rs *Rows[T]) Update(ctx context.Context, code string, change func(T) error) (value T, err error) {
	turn, err := rs.turns.take(code)
	if err != nil {
		value, _ = rs.Load(ctx, code) // The failure that came first is the one to report.
		return value, err
	}
	var outage error
	defer func() { rs.turns.release(code, turn, outage) }()
	err = retry(func() (err error) {
		var row store.Row
		if value, row, err = rs.load(ctx, code); err != nil {
			outage = rs.outage(ctx, err)
			return err
		}
		if err = change(value); err == nil {
			err = rs.save(ctx, code, value, row)
			outage = rs.outage(ctx, err)
		}
		if err != nil {
			value, _ = rs.decode(code, row) // It decoded a moment ago.
		}
		return err
	})
	return value, err
}

// outage keeps an error only if the next caller would meet it too.
func (rs *Rows[T]) outage(ctx context.Context, err error) error {
	if ctx.Err() != nil || errors.Is(err, store.ErrConflict) || errors.Is(err, rs.NotFound) || errors.Is(err, rs.Full) {
		return nil
	}
	return err
}

func retry(attempt func() error) error {
	for n := 1; ; n++ {
		if err := attempt(); !errors.Is(err, store.ErrConflict) || n == maxAttempts {
			return err
		}
		time.Sleep(rand.N(time.Duration(min(n, 10)) * time.Millisecond))
	}
}
