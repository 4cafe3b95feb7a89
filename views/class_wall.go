package views

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"asobiban/game"
	"asobiban/session/room"
	"asobiban/views/locale"
)

// tile is what the wall says about one game, beside the board itself.
type tile struct {
	id, link string
	game     string
	// turn is Nobody while neither side is to move.
	turn   game.Side
	result game.Result
	seats  [2]tileSeat
}

type tileSeat struct {
	pupilTag
	computer bool
	score    int
}

// wallSizes are the numbers of boards for which the style sheet has a layout.
var wallSizes = []int{2, 8, 18, 21, 32}

func (l classroom) wall() part {
	size := wallSizes[len(wallSizes)-1]
	if i, _ := slices.BinarySearch(wallSizes, len(l.Boards)); i < len(wallSizes) {
		size = wallSizes[i]
	}
	tiles := make([]part, len(l.Boards))
	for i, r := range l.Boards {
		tiles[i] = l.tile(r, "tile-"+strconv.Itoa(i), l.Path+"?"+WatchField+"="+watchKey(r))
	}
	return classedGroup("stage", "tiles up-to-"+strconv.Itoa(size), tiles...)
}

// watchKey names a board by a pupil who plays on it. Its place on the wall can change.
func watchKey(r *room.Room) string {
	seat := r.Seats[game.First]
	if seat.Computer > 0 {
		seat = r.Seats[game.Second]
	}
	return strconv.Itoa(int(seat.Name))
}

// tile is a part of its own, so that a move sends only its board.
func (l classroom) tile(r *room.Room, id, link string) part {
	position := hidden(r.Match)
	t := tile{id: id, link: link, game: r.Match.Game().Name, turn: r.Match.Turn(), result: r.Match.Outcome().Result}
	if t.result != game.Ongoing || r.Match.Scene() == game.Title {
		t.turn = game.Nobody
	}
	for side, seat := range r.Seats {
		t.seats[side] = tileSeat{computer: seat.Computer > 0, score: position.Score(game.Side(side))}
		if seat.Computer == 0 {
			t.seats[side].pupilTag = l.tag(seat.Name)
		}
	}
	draw := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return wallTile(t, trapless(r.Match, position)).Render(ctx, w)
	})
	// The revision, unlike the position's key, says nothing about the traps.
	return part{Component: draw, version: versionOf(t, r.Revision)}
}

// trapless draws a hidden position with its last move, but no trap that the move set off.
func trapless(m *game.Match, position game.Position) *board {
	b := newBoard(m.Game(), position)
	b.still = true
	steps := m.Steps(max(m.LastMove(game.Nobody), 0))
	for i := range steps {
		steps[i].Fired = game.Trap{}
	}
	b.markSteps(steps)
	return b
}

// state is the id of the word that stands beside a side's name, or "".
func (t tile) state(side game.Side) string {
	switch {
	case t.result == game.Draw:
		return "class.drew"
	case game.Outcome{Result: t.result}.Winner() == side:
		return "class.won"
	case t.turn == side:
		return "class.to_move"
	}
	return ""
}

func (t tile) seatClass(side game.Side) string {
	class := []string{"player", side.String()}
	if t.turn == side {
		class = append(class, "moving")
	}
	if t.seats[side].away {
		class = append(class, "away")
	}
	return strings.Join(class, " ")
}

func (t tile) boardName(words *locale.Language) string {
	return locale.Plain(words.Fill("class.board_score", locale.Blanks{From: strconv.Itoa(t.seats[game.First].score), To: strconv.Itoa(t.seats[game.Second].score)}))
}

// hidden is a match's position without any trap. A finished game's view holds them all.
func hidden(m *game.Match) game.Position {
	position := m.View(game.Nobody)
	position.Hide(game.Nobody)
	return position
}
