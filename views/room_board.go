package views

import (
	"context"
	"slices"

	"asobiban/game"
	"asobiban/session/room"
)

// Sitting is a room, or a class's board, as one browser sits at it.
type Sitting struct {
	Table
	Room *room.Room
	// Who is the browser as the room knows it.
	Who string
	// Connected says of each side whether its player is there.
	Connected [2]bool
	// Shown is the request's "shown" field, which tells who was away before.
	Shown string
}

// sitting is a Sitting on its way to becoming a Screen.
type sitting struct {
	*table
	room  *room.Room
	who   string
	seats [2]seat
	// before holds the versions of the parts that the browser shows.
	before []uint32
}

// seat is a side's player, in the reader's language.
type seat struct {
	side          game.Side
	name, picture string
	you, away     bool
}

func (s seat) part() part { return partOf("seat", s, seatChip) }

func newSitting(ctx context.Context, given Sitting) *sitting {
	old, _ := parseShown(given.Shown)
	at := &sitting{table: newTable(ctx, given.Table), room: given.Room, who: given.Who, before: old.versions}
	for i, taken := range at.room.Seats {
		s := seat{side: game.Side(i), you: game.Side(i) == at.You}
		switch {
		case taken.Computer > 0:
			s.name, s.picture = at.words.Text("room.computer"), "img/icon.svg"
		case taken.Free():
			s.name = at.words.Text("room.free")
		default:
			s.name, s.picture, s.away = animalName(at.words, taken.Name), animalPicture(taken.Name), !s.you && !given.Connected[i]
		}
		at.seats[i] = s
	}
	return at
}

// screen is what rooms and classes share. below goes under the two seats, and
// stream is where the page hears of changes. Beside the page's path there
// must be /preview, /review, /download and /here.
func (at *sitting) screen(below part, stream string) *Screen {
	seats := seating{
		dialog:  at.dialog(),
		buttons: partOf("buttons", at.controls(), controlBar),
		aside:   group("room", group("seats", at.seats[game.First].part(), at.seats[game.Second].part()), below),
	}
	for side, s := range at.seats {
		seats.players[side] = s.name
		if s.you {
			seats.players[side] = at.words.Text("panel.you")
		}
	}
	s := at.table.screen(seats)
	s.page.class, s.page.waiting = "play room", at.waiting()
	s.body, s.wire.stream, s.board.seat = sittingBody(s, s.body), stream, at.You
	s.message = at.withNews(s.message)
	return s
}

func (at *sitting) dialog() part {
	if pending := at.room.Pending; at.asked() {
		return partOf("dialog", offer{wishLooks[pending.Wish].action, at.seats[pending.By].picture, at.offerNews()}, offerDialog)
	}
	return at.table.dialog(at.endButtons()...)
}

func (at *sitting) asking() bool {
	return at.room.Pending.Wish != room.NoWish && at.room.Pending.By == at.You
}

func (at *sitting) asked() bool {
	return at.room.Pending.Wish != room.NoWish && at.room.Pending.By.Other() == at.You
}

// waiting is false while the reader has a move to make or a question to
// answer, which a page that reloaded itself would interrupt.
func (at *sitting) waiting() bool {
	switch {
	case at.asked(), at.Focus.Selection.From != game.NoSquare:
		return false
	case at.asking(), !at.Active:
		return true
	}
	return at.room.Seats[at.You.Other()].Free()
}

func (at *sitting) wishButton(wish room.Wish, label string) button {
	return button{action: wishLooks[wish].action, label: label, idle: at.room.CanOffer(at.who, wish) != nil}
}

func (at *sitting) controls() controls {
	if at.You == game.Nobody {
		return controls{buttons: at.withLookButtons()}
	}
	hint := at.hintButton()
	hint.idle = !at.room.Hints
	c := controls{buttons: []button{hint, at.wishButton(room.TakeBack, "button.undo")}, resign: !at.outcome.Over()}
	if at.room.Class == "" {
		c.buttons = append(c.buttons, at.wishButton(room.Restart, "button.reset"))
	}
	// These two take another's place, so that nothing shifts.
	if at.asking() {
		asked := func(b button) bool { return b.action == wishLooks[at.room.Pending.Wish].action }
		if i := slices.IndexFunc(c.buttons, asked); i >= 0 {
			c.buttons[i] = button{action: "decline", label: "room.withdraw"}
		}
	}
	if at.room.ComputerToMove() > 0 {
		c.buttons[1] = button{action: "think", label: "button.think"}
	}
	c.buttons = at.withLookButtons(c.buttons...)
	return c
}

func (at *sitting) endButtons() []button {
	switch {
	case at.You == game.Nobody || at.room.Class != "":
		return nil
	case at.asking():
		return []button{{action: "again", label: "room.asking", idle: true}}
	}
	again := at.wishButton(room.Rematch, "button.again")
	again.class = "primary"
	return []button{again}
}
