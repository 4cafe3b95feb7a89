package room

import (
	"bytes"
	"errors"
	"testing"

	"asobiban/game"
	"asobiban/session/internal/person"
)

const maker, guest, watcher = "maker's secret", "guest's secret", "watcher's secret"

var hasami, traps = Settings{Game: "hasami", Hints: true}, Settings{Game: "othello"}

func want(t testing.TB, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got error %v, want %v", got, wanted)
	}
}

func equal[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s is %v, want %v", what, got, wanted)
	}
}

// seated gives a room with the maker as First and the guest as Second.
func seated(t testing.TB, settings Settings) *Room {
	t.Helper()
	r, err := newRoom(settings)
	want(t, err, nil)
	r.maker = person.Of(maker)
	want(t, r.Join(maker), nil)
	want(t, r.Join(guest), nil)
	return r
}

// click makes a move, or sets a trap, on the present board.
func click(r *Room, who, name string) error {
	move, _ := r.Match.Game().MoveNamed(name)
	_, err := r.Click(who, r.Revision, move.From(), move.To(), move.Choice())
	return err
}

// play makes each move as whoever has the turn.
func play(t testing.TB, r *Room, moves ...string) {
	t.Helper()
	for _, move := range moves {
		who := guest
		if r.SideOf(maker) == r.Match.Turn() {
			who = maker
		}
		want(t, click(r, who, move), nil)
	}
}

// refused also checks that the attempt changed nothing.
func refused(t *testing.T, r *Room, why error, attempt func() error) {
	t.Helper()
	before, _ := encode(r)
	want(t, attempt(), why)
	if after, _ := encode(r); !bytes.Equal(before, after) {
		t.Fatal("a refusal changed the room")
	}
}

func wantLast(t *testing.T, r *Room, what Happening, side game.Side) {
	t.Helper()
	equal(t, "the last event", r.Last, Event{what, side, r.Seats[side].Name})
}
