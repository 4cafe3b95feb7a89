package table

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"asobiban/session/store"
	"asobiban/session/store/storetest"
)

type note struct {
	Stamp
	text string
}

var errNoNote, errRefused = errors.New("no note"), errors.New("refused")

func notes(t *testing.T, dsn string) *Table[*note] {
	s, err := store.Open(t.Context(), dsn)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return &Table[*note]{
		Store: s, Kind: store.Rooms, NotFound: errNoNote,
		Encode: func(n *note) ([]byte, time.Duration) { return []byte(n.text), time.Hour },
		Decode: func(data []byte) (*note, error) {
			if string(data) == "damaged" {
				return nil, errRefused
			}
			return &note{text: string(data)}, nil
		},
	}
}

func create(t *testing.T, table *Table[*note], text string) {
	if err := table.Create(t.Context(), &note{text: text}, func() string { return "k" }); err != nil {
		t.Fatal(err)
	}
}

func TestACodeInUseIsDrawnAgain(t *testing.T) {
	table, second, codes := notes(t, storetest.SQLite(t)), &note{text: "second"}, []string{"", "k", "free"}
	create(t, table, "first")
	err := table.Create(t.Context(), second, func() string { codes = codes[1:]; return codes[0] })
	if first, _ := table.Load(t.Context(), "k"); err != nil || second.Code != "free" || first.text != "first" {
		t.Errorf("got %+v and %+v, %v", first, second, err)
	}
}

func TestARefusedOrEmptyChangeSavesNothing(t *testing.T) {
	table := notes(t, storetest.SQLite(t))
	create(t, table, "kept")
	got, err := table.Update(t.Context(), "k", func(n *note) error { n.text = "half done"; return errRefused })
	if !errors.Is(err, errRefused) || got.text != "kept" {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err = table.Update(t.Context(), "k", func(*note) error { return nil }); err != nil || got.Version != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAChangeIsMadeAgainWhenAnotherInstanceSavesFirst(t *testing.T) {
	dsn := storetest.SQLite(t)
	table, other := notes(t, dsn), notes(t, dsn)
	create(t, table, "a")
	interfere := sync.OnceValue(func() error {
		_, err := other.Update(t.Context(), "k", func(n *note) error { n.text += "b"; return nil })
		return err
	})
	got, err := table.Update(t.Context(), "k", func(n *note) error { n.text += "c"; return interfere() })
	if err != nil || got.text != "abc" || got.Version != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedRowIsNotFoundAndCanBeReplaced(t *testing.T) {
	table := notes(t, storetest.SQLite(t))
	create(t, table, "damaged")
	if _, err := table.Load(t.Context(), "k"); !errors.Is(err, errNoNote) {
		t.Errorf("got %v", err)
	}
	for _, wantMade := range []bool{true, false} {
		got, made, err := table.Ensure(t.Context(), "k", func() (*note, error) { return &note{text: "fresh"}, nil })
		if err != nil || made != wantMade || got.text != "fresh" {
			t.Errorf("got %+v, made %v, %v", got, made, err)
		}
	}
}

func TestALineOfChangesFailsTogetherOnALockedDatabase(t *testing.T) {
	dsn := storetest.SQLite(t)
	table := notes(t, dsn)
	create(t, table, "true")
	unlock := storetest.Lock(t, dsn)
	var tried atomic.Int32
	update := func() (*note, error) {
		return table.Update(t.Context(), "k", func(n *note) error { tried.Add(1); n.text = "changed"; return nil })
	}
	var group sync.WaitGroup
	for range 40 {
		group.Go(func() {
			if got, err := update(); err == nil || got.text != "true" {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
	group.Wait()
	if tried.Load() > 3 || len(table.turns.of) > 0 {
		t.Errorf("%d changes waited out the lock, and %d turns remain", tried.Load(), len(table.turns.of))
	}
	unlock()
	if _, err := update(); err != nil {
		t.Error(err)
	}
}
