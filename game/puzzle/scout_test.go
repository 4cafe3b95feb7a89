package puzzle

import (
	"testing"

	"asobiban/game"
	"asobiban/game/gametest"
	"asobiban/game/hasami"
	"asobiban/game/othello"
)

func TestAMissedChanceBecomesAPuzzleForWhoeverMissedIt(t *testing.T) {
	// 歩 could take と at 5e by 4i4e, twice, and does so only at the third time of asking.
	m := gametest.Play(t, hasami.Game, "classic", "p7p/9/9/9/3Pp4/9/9/9/P4P3 b", "9i9h 1a2a 9h9i 2a1a 4i4e")
	var scout Scout
	for side, want := range map[game.Side]int{game.First: 1, game.Second: 0, game.Nobody: 1} {
		found := scout.Mistakes(t.Context(), m, side)
		if len(found) != want || want == 1 && (found[0].Prove() != nil || hasami.Game.MoveName(found[0].Solution[0]) != "4i4e") {
			t.Errorf("%s: got %s", side, found)
		}
	}
}

func TestAMistakeInTrapOthelloMakesAPuzzleWithoutTraps(t *testing.T) {
	m := gametest.Play(t, othello.Game, "traps", "-----O-------OO---XXXOX-OOOXXOOXX--XXOX------OO------O---------- X O:h8:skip X:a8:skip", "e7")
	found := new(Scout).Mistakes(t.Context(), m, game.First)
	if len(found) != 1 || found[0].Rules != "plain" || found[0].Prove() != nil {
		t.Errorf("got %s", found)
	}
}
