package class

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"asobiban/game"
	"asobiban/session/room"
	"asobiban/views/internal/board"
	"asobiban/views/internal/live"
	"asobiban/views/locale"
	"asobiban/views/paths"
)

// tile is what the wall says about one game, beside the board itself.
type tile struct {
	id, link string
	game     string
	// turn is Nobody while neither side is to move.
	turn   game.Side
	result game.Result
	seats  [2]tileSeat
	// revision stands for the board. Unlike the position's key, it says nothing about the traps.
	revision int
}

type tileSeat struct {
	pupilTag
	computer bool
	score    int
}

// wallSizes are the numbers of boards for which the style sheet has a layout.
var wallSizes = []int{2, 8, 18, 21, 32}

func (l classroom) wall() live.Part {
	size := wallSizes[len(wallSizes)-1]
	if i, _ := slices.BinarySearch(wallSizes, len(l.Boards)); i < len(wallSizes) {
		size = wallSizes[i]
	}
	tiles := make([]live.Part, len(l.Boards))
	for i, r := range l.Boards {
		tiles[i] = l.tile(r, "tile-"+strconv.Itoa(i), paths.With(l.Path, WatchField, watchKey(r)))
	}
	return live.ClassedGroup("stage", "tiles up-to-"+strconv.Itoa(size), tiles...)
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
func (l classroom) tile(r *room.Room, id, link string) live.Part {
	position := r.Match.View(game.Nobody)
	t := tile{id: id, link: link, game: r.Match.Game().Name, turn: r.Match.Turn(), result: r.Match.Outcome().Result, revision: r.Revision}
	if t.result != game.Ongoing || r.Match.Scene() == game.Title {
		t.turn = game.Nobody
	}
	for side, seat := range r.Seats {
		t.seats[side] = tileSeat{computer: seat.Computer > 0, score: position.Score(game.Side(side))}
		if seat.Computer == 0 {
			t.seats[side].pupilTag = l.tag(seat.Name)
		}
	}
	return live.NewPart(id, t, func(t tile) templ.Component { return wallTile(t, board.Public(r.Match)) })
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
	return locale.Plain(words.Format("class.board_score", locale.Args{"First": t.seats[game.First].score, "Second": t.seats[game.Second].score}))
}
