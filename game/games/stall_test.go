package games_test

import (
	"testing"

	"asobiban/game"
	"asobiban/game/games"
)

func TestTheDrawIsCountedDownToThePly(t *testing.T) {
	for _, name := range []string{"hasami", "chess", "jungle"} {
		m, err := game.New(games.Named(name), "", "")
		if err != nil {
			t.Fatal(err)
		}
		var told []int
		for !m.Outcome().Over() {
			if m.DrawIn() > 0 {
				told = append(told, m.Plies()+m.DrawIn())
			}
			if m.Stalled() != (m.Plies() >= 40) || !playQuietly(m) {
				t.Fatalf("%s at ply %d: stalled is %v", name, m.Plies(), m.Stalled())
			}
		}
		if len(told) != 20 || told[0] != m.Plies() || told[19] != m.Plies() || m.Outcome().Why != "end.quiet" || !m.Stalled() {
			t.Errorf("%s: told of a draw at %v, and ended at ply %d in %+v", name, told, m.Plies(), m.Outcome())
		}
	}
}

// playQuietly makes a move that counts towards the draw and repeats nothing.
func playQuietly(m *game.Match) bool {
	moves := m.View(m.Turn()).Moves(nil)
	for i := range moves {
		if m.Play(moves[(i+7*m.Plies())%len(moves)]) != nil {
			return false
		}
		after := m.View(game.Nobody)
		if quiet, _ := after.(game.QuietCounter).Quiet(); quiet == m.Plies() && !m.Repeated() && !after.Outcome().Over() && !inCheck(after) {
			return true
		}
		if m.Undo(game.Nobody) != nil {
			return false
		}
	}
	return false
}

func inCheck(p game.Position) bool {
	checker, ok := p.(game.Checker)
	return ok && checker.Checked() != game.NoSquare
}
