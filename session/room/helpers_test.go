package room

import (
	"bytes"
	"testing"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/internal/want"
)

const maker, guest, watcher = "maker's secret", "guest's secret", "watcher's secret"

var errInClass, errOpponentsTurn = game.Reason{Code: "refused.in_class"}, game.Reason{Code: "refused.opponents_turn"}

var hasami, traps = Settings{Game: "hasami", Hints: true}, Settings{Game: "othello"}

// seated gives a room with the maker as First and the guest as Second.
func seated(t testing.TB, settings Settings) *Room {
	t.Helper()
	r, err := newRoom(settings, "")
	want.Err(t, err, nil)
	r.maker = person.Of(maker)
	want.Err(t, r.Join(maker), nil)
	want.Err(t, r.Join(guest), nil)
	return r
}

// click makes a move, or sets a trap, on the present board.
func click(r *Room, who, name string) error {
	move, _ := r.Match.Game().MoveNamed(name)
	_, err := r.Click(who, r.Revision, move.From(), move.To(), move.Choice())
	return err
}

// playOn makes each move as whoever has the turn.
func playOn(t testing.TB, r *Room, moves ...string) {
	t.Helper()
	for _, move := range moves {
		who := guest
		if r.SideOf(maker) == r.Match.Turn() {
			who = maker
		}
		want.Err(t, click(r, who, move), nil)
	}
}

// refused also checks that the attempt changed nothing.
func refused(t *testing.T, r *Room, why error, attempt func() error) {
	t.Helper()
	before, _ := encode(r)
	want.Err(t, attempt(), why)
	if after, _ := encode(r); !bytes.Equal(before, after) {
		t.Fatal("a refusal changed the room")
	}
}

func wantLast(t *testing.T, r *Room, what Happening, side game.Side) {
	t.Helper()
	want.Equal(t, "the last event", r.Last, Event{what, side, r.Seats[side].Name})
}
