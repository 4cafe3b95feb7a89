package othello

import (
	"math/rand/v2"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/gametest"
)

const star = `
	X . . X . . . .
	. O . O . O . .
	. . O O O . . .
	X O O . O O O O
	. . X O O . . .
	. . . . . X . .
	. . . X . . . .
	. . . . . . . .`

func TestAStoneFlipsEveryClosedRunAndNoOther(t *testing.T) {
	gametest.WantBoard(t, gametest.Play(t, Game, "plain", gametest.Drawn(Game, star, "X"), "d4"), `
		X . . X . . . .
		. X . X . O . .
		. . X X O . . .
		X X X X O O O O
		. . X O X . . .
		. . . . . X . .
		. . . X . . . .
		. . . . . . . .`)
}

func TestSurroundTurnsTheNeighboursAfterTheUsualFlips(t *testing.T) {
	gametest.WantBoard(t, gametest.Play(t, Game, "traps", gametest.Drawn(Game, star, "X O:d4:surround"), "d4"), `
		X . . X . . . .
		. X . X . O . .
		. . O O O . . .
		X X O X O O O O
		. . O O O . . .
		. . . . . X . .
		. . . X . . . .
		. . . . . . . .`)
}

func TestAStoneSpendsBothSidesTrapsAndOnlyTheOpponentsFires(t *testing.T) {
	m := gametest.Play(t, Game, "traps", start+" O:f5:nullify X:f5:skip", "f5")
	if got, want := gametest.Whole(t, m).String(), "---------------------------OX------XOX-------------------------- O"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASkipCostsExactlyOneTurn(t *testing.T) {
	m := gametest.Play(t, Game, "traps", start+" O:f5:skip", "f5")
	if text := m.View(game.Nobody).String(); !strings.HasSuffix(text, " O X:skipped") {
		t.Errorf("the position is %s", text)
	}
	m = gametest.Play(t, Game, "traps", start+" O:f5:skip", "f5 f6 d6 e6")
	if got := strings.Join(m.MoveNames(0, m.Plies()), " "); got != "f5 f6 pass d6 e6" {
		t.Errorf("the moves are %s", got)
	}
}

// slowFlips walks out from a square in each direction.
func slowFlips(own, enemy uint64, sq int) (flipped uint64) {
	for direction := range 9 {
		dx, dy, run := direction%3-1, direction/3-1, uint64(0)
		for x, y := sq%8+dx, sq/8+dy; 0 <= x && x < 8 && 0 <= y && y < 8; x, y = x+dx, y+dy {
			at := uint64(1) << (8*y + x)
			if own&at != 0 {
				flipped |= run
			}
			if enemy&at == 0 {
				break
			}
			run |= at
		}
	}
	return flipped
}

func TestBitboardsAgreeWithWalkingTheBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		filled, colours := rng.Uint64()|rng.Uint64(), rng.Uint64()&rng.Uint64()
		own, enemy := filled&colours, filled&^colours
		for sq := range (game.Set{^filled}).All() {
			want := slowFlips(own, enemy, int(sq))
			if flips(own, enemy, int(sq)) != want || (placements(own, enemy)>>sq&1 != 0) != (want != 0) {
				t.Fatalf("%x against %x on %d should flip %x", own, enemy, sq, want)
			}
		}
	}
}

func TestASquareIsDangerousIfItGivesACorner(t *testing.T) {
	const board = `
		. . . . . . . .
		. . O X . . . .
		. . O . . . . .
		. . X O . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .`
	for rest, want := range map[string]string{"X": "b2", "X O:b2:nullify": "b2", "X O:skipped": ""} {
		var dangerous game.Set
		view := gametest.Play(t, Game, "traps", gametest.Drawn(Game, board, rest), "").View(game.First)
		for _, hint := range Game.Hints(view, game.NoSquare) {
			if hint.Danger {
				dangerous = dangerous.With(hint.To)
			}
		}
		if dangerous != gametest.Squares(Game, want) {
			t.Errorf("with %s, dangerous are %x, want %q", rest, dangerous, want)
		}
	}
}

func TestMoreStonesWinWhenNeitherSideCanPlace(t *testing.T) {
	for stones, want := range map[string]game.Result{"XX--O": game.FirstWins, "X--OO": game.SecondWins, "X---O": game.Draw} {
		if got := gametest.Play(t, Game, "", stones+strings.Repeat("-", 59)+" X X:skipped", "").Outcome(); got.Result != want {
			t.Errorf("%s gives %v, want %v", stones, got, want)
		}
	}
}

func TestEachIllegalMoveHasItsReason(t *testing.T) {
	gametest.WantRefusedMoves(t, gametest.Play(t, Game, "plain", "", ""), map[string]string{
		"d4": "refused.stone_there", "a1": "refused.no_flip", "pass": "refused.pass",
	})
}

func TestPositionsAreWrittenInOneWay(t *testing.T) {
	for text, want := range map[string]string{
		start + "; G8:+18; H1:+12;":                           start,
		start + " X:skipped x:A1:Skip O:h1:skip O:a2:nullify": start + " O:a2:nullify O:h1:skip X:a1:skip X:skipped",
	} {
		if p, err := parse("traps", text); err != nil || p.String() != want {
			t.Errorf("%s gives %v, %v", text, p, err)
		}
	}
}

func TestAPositionThatCannotBePlayedIsRefusedWithTheReason(t *testing.T) {
	gametest.WantRefusedPositions(t, Game, "plain", map[string]string{
		"":                   "position.size",
		start[1:]:            "position.size",
		"Z" + start[1:]:      "position.letter",
		start[:64]:           "position.turn",
		start + " 12":        "position.extra",
		start + " O:f5:skip": "position.plain_traps",
		start + " O:skipped": "position.plain_traps",
	})
	gametest.WantRefusedPositions(t, Game, "traps", map[string]string{
		start + " O:f9:skip":                               "position.trap",
		start + " O:f5:boom":                               "position.trap",
		start + " Z:f5:skip":                               "position.trap",
		start + " O:":                                      "position.trap",
		start + " O:d4:skip":                               "position.trap_under_stone",
		start + " O:f5:skip O:f5:nullify":                  "position.trap_twice",
		start + " O:a1:skip O:a2:skip O:a3:skip O:a4:skip": "position.too_many_traps",
	})
}
