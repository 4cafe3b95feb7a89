// Package table loads and changes values that several browsers share.
package table

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"asobiban/session/store"
)

// maxAttempts is far more than a race between instances takes: each lost
// attempt means that another instance has saved.
const maxAttempts = 500

// Stamp says which row a value came from. Values embed it.
type Stamp struct {
	Code string
	// Version grows with every saved change.
	Version int64
}

func (s *Stamp) stamp() *Stamp { return s }

// Value is a pointer to a struct that embeds Stamp.
type Value interface{ stamp() *Stamp }

// Table holds the values of one kind.
type Table[T Value] struct {
	Store *store.Store
	Kind  store.Kind
	// Encode also says how long the value is kept from now.
	Encode func(T) ([]byte, time.Duration)
	Decode func([]byte) (T, error)
	// NotFound and Full stand in for the store's errors.
	NotFound, Full error

	turns turns
}

// Load gives a value. A damaged row is not found.
func (t *Table[T]) Load(ctx context.Context, code string) (T, error) {
	value, _, err := t.load(ctx, code)
	return value, err
}

func (t *Table[T]) load(ctx context.Context, code string) (value T, row store.Row, err error) {
	row, err = t.Store.Load(ctx, t.Kind, code)
	if errors.Is(err, store.ErrNotFound) {
		return value, row, t.NotFound
	} else if err != nil {
		return value, row, err
	}
	decoded, err := t.decode(code, row)
	if err != nil {
		slog.Warn("ignoring a damaged room or class", "error", err)
		return value, row, t.NotFound
	}
	return decoded, row, nil
}

func (t *Table[T]) decode(code string, row store.Row) (T, error) {
	value, err := t.Decode(row.Data)
	if err == nil {
		*value.stamp() = Stamp{code, row.Version}
	}
	return value, err
}

// save does nothing if the value is as it was loaded.
func (t *Table[T]) save(ctx context.Context, code string, value T, loaded store.Row) error {
	data, lifetime := t.Encode(value)
	if bytes.Equal(data, loaded.Data) {
		return nil
	}
	err := t.Store.Save(ctx, t.Kind, code, store.Row{Data: data, Version: loaded.Version, Expires: time.Now().Add(lifetime)})
	if errors.Is(err, store.ErrFull) {
		return t.Full
	} else if err == nil {
		*value.stamp() = Stamp{code, loaded.Version + 1}
	}
	return err
}

// Create stores a value under a code that is not in use.
func (t *Table[T]) Create(ctx context.Context, value T, draw func() string) error {
	return retry(func() error { return t.save(ctx, draw(), value, store.Row{}) })
}

// Ensure loads a value, or stores a fresh one in place of a missing or damaged row.
func (t *Table[T]) Ensure(ctx context.Context, code string, fresh func() (T, error)) (value T, made bool, err error) {
	err = retry(func() (err error) {
		var row store.Row
		if value, row, err = t.load(ctx, code); !errors.Is(err, t.NotFound) {
			return err
		}
		if value, err = fresh(); err == nil {
			err = t.save(ctx, code, value, row)
		}
		made = err == nil
		return err
	})
	return value, made, err
}

// Update loads a value, changes it and saves it, all over again if somebody
// else saved first. If the change or the save fails, it gives the value as it
// was loaded, with the error.
func (t *Table[T]) Update(ctx context.Context, code string, change func(T) error) (value T, err error) {
	turn, err := t.turns.take(code)
	if err != nil {
		value, _ = t.Load(ctx, code) // The failure that came first is the one to report.
		return value, err
	}
	var outage error
	defer func() { t.turns.release(code, turn, outage) }()
	err = retry(func() (err error) {
		var row store.Row
		if value, row, err = t.load(ctx, code); err != nil {
			outage = t.outage(ctx, err)
			return err
		}
		if err = change(value); err == nil {
			err = t.save(ctx, code, value, row)
			outage = t.outage(ctx, err)
		}
		if err != nil {
			value, _ = t.decode(code, row) // It decoded a moment ago.
		}
		return err
	})
	return value, err
}

// outage keeps an error only if the next caller would meet it too.
func (t *Table[T]) outage(ctx context.Context, err error) error {
	if ctx.Err() != nil || errors.Is(err, store.ErrConflict) || errors.Is(err, t.NotFound) || errors.Is(err, t.Full) {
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
