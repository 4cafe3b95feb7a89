package game_test

import (
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/chess"
	"asobiban/game/gametest"
	"asobiban/game/hasami"
	"asobiban/game/jungle"
	"asobiban/game/othello"
)

func TestClicks(t *testing.T) {
	const promoting, won = "7k/P7/8/8/8/8/8/K7 w - -", "8p/9/9/9/9/9/9/9/PP7 b"
	for _, c := range []struct {
		name             string
		game             *game.Game
		position, clicks string
		// What the last click leaves selected, has played, and is refused with.
		selected, played, refusal string
	}{
		{"a click selects", hasami.Game, "", "5i", "5i", "", ""},
		{"a double click keeps the selection", hasami.Game, "", "5i 5i", "5i", "", ""},
		{"another piece switches the selection", hasami.Game, "", "5i 4i", "4i", "", ""},
		{"a destination moves", hasami.Game, "", "5i 5e", "", "5i5e", ""},
		{"a refused move keeps the selection", hasami.Game, "", "5i 4h", "5i", "", "refused.straight"},
		{"an empty square selects nothing", hasami.Game, "", "5e", "", "", "refused.no_piece"},
		{"an enemy cannot be selected", hasami.Game, "", "5a", "", "", "refused.not_yours"},
		{"a square off the board is refused", hasami.Game, "", "5i zz", "", "", "input.move"},
		{"a finished game takes no click", hasami.Game, won, "9i", "", "", "refused.over"},
		{"a choice that the game lacks is refused", hasami.Game, "", "5i 5eq", "5i", "", "input.move"},
		{"a piece that cannot move says so", chess.Game, "", "a1", "a1", "", "refused.stuck"},
		{"a promotion waits for the choice", chess.Game, promoting, "a7 a8", "a7a8", "", ""},
		{"the choice completes a promotion", chess.Game, promoting, "a7 a8 a8r", "", "a7a8r", ""},
		{"another piece cancels a promotion", chess.Game, promoting, "a7 a8 a1", "a1", "", ""},
		{"a friend in the way is named and selected", jungle.Game, "e6/7/7/7/7/7/7/7/CD5 w", "a1 b1", "b1", "", "refused.friend"},
		{"a friend far away is only selected", jungle.Game, "", "a1 g1", "g1", "", ""},
		{"one click places a stone", othello.Game, othelloStart, "f5", "", "f5", ""},
		{"a stone that flips nothing is refused", othello.Game, othelloStart, "a1", "", "", "refused.no_flip"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := gametest.Play(t, c.game, "", c.position, "")
			selection, changed, err := game.NoSelection, false, error(nil)
			for click := range strings.FieldsSeq(c.clicks) {
				selection, changed, err = m.Click(selection.From, c.game.SquareNamed(click[:2]), (click + "\x00")[2])
			}
			selected, played := "", ""
			for _, sq := range []game.Square{selection.From, selection.To} {
				if sq != game.NoSquare {
					selected += c.game.SquareName(sq)
				}
			}
			for _, move := range m.Record().Moves {
				played += c.game.MoveName(move)
			}
			if selected != c.selected || played != c.played || changed != (played != "") || gametest.Code(err) != c.refusal {
				t.Errorf("selected %q, played %q, changed %t, refused with %v", selected, played, changed, err)
			}
		})
	}
}

func TestOnlyWellFormedMovesHaveNames(t *testing.T) {
	for g, names := range map[*game.Game][]string{
		hasami.Game:  {"", "5i", "5i5", "5i5j", "zz5e", "5i5eq", "zzzz", "5i5e\x00"},
		othello.Game: {"zz", "f9", "e5f5", "zzf5"},
		chess.Game:   {"e4", "e7e8k", "e7e8qq"},
	} {
		for _, name := range names {
			if _, ok := g.MoveNamed(name); ok {
				t.Errorf("%s reads %q as a move", g.Name, name)
			}
		}
	}
}
