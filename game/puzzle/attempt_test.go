package puzzle

import (
	"slices"
	"testing"

	"asobiban/game"
)

func TestFollowingTheAnswersSolvesAPuzzle(t *testing.T) {
	for _, p := range sample(17) {
		a, err := p.Try()
		for turns := p.Turns(); err == nil && a.State == Open; turns-- {
			if a.TurnsLeft() != turns {
				t.Errorf("%s: %d turns are left, not %d", p, turns, a.TurnsLeft())
			}
			a, err = p.Try(append(a.Own, a.Answer())...)
		}
		if err != nil || a.State != Solved || !slices.Equal(a.Moves, p.Solution) {
			t.Errorf("%s: got %+v, %v", p, a, err)
		}
	}
}

func TestAWrongMoveIsAnsweredByAReplyThatDefeatsIt(t *testing.T) {
	for _, p := range sample(41) {
		start := p.Start()
		wrong := slices.DeleteFunc(start.Moves(nil), func(m game.Move) bool { return m == p.Solution[0] })[0]
		a, err := p.Try(wrong)
		if err != nil || a.State != Missed || a.Chosen != 0 {
			t.Fatalf("%s: got %+v, %v", p, a, err)
		}
		if _, err := p.Match(a.Moves); err != nil {
			t.Errorf("%s: %v", p, err)
		}
		if len(a.Moves) > 1 && p.Plies > 1 && p.Plies <= 4 && reachesPlainly(p, start, played(start, wrong), a.Moves[1], p.Plies-1) {
			t.Errorf("%s: %s does not defeat %s", p, p.Game.MoveName(a.Moves[1]), p.Game.MoveName(wrong))
		}
		if _, err := p.Try(wrong, p.Solution[0]); err == nil {
			t.Errorf("%s went on after a miss", p)
		}
	}
}

func TestLaterAnyMoveThatStillReachesTheGoalIsRight(t *testing.T) {
	// After Rf6+ Kg7 Qe7+ Kg8, both Qf7 and Rf8 mate.
	p := found(t, "chess", "standard", "r1bQ3r/2p2k1p/7R/pp1pp1p1/2P5/1P3KP1/P3B3/6N1 w", "h6f6")
	for last, want := range map[string]State{"e7f7": Solved, "f6f8": Solved, "e7c7": Missed} {
		if a, err := p.Try(movesNamed(t, p.Game, "h6f6 d8e7 "+last)...); err != nil || a.State != want || a.Chosen != 4 {
			t.Errorf("%s: got %+v, %v, want %s", last, a, err, want)
		}
	}
	if _, err := p.Try(movesNamed(t, p.Game, "h6a1")...); err == nil {
		t.Error("an illegal move was played")
	}
}

func TestTheDefenceHoldsOutLongestAndGivesUpLeast(t *testing.T) {
	// Any king move loses the rook, but only one then takes the knight.
	p := found(t, "chess", "kingcapture", "2n5/3p2p1/5k2/P1Npr3/1R6/5p1K/2BP1P2/8 w", "c5d7")
	if end := p.line().end(); lead(end, game.First)-lead(p.Start(), game.First) != p.Goal.By || !p.line().takes(3) {
		t.Errorf("the defence in %s gives up more than it must", p)
	}
	for _, p := range sample(1) {
		if len(p.Solution) != p.Plies && !p.line().end().Outcome().Over() {
			t.Errorf("the defence in %s gives in early", p)
		}
	}
}
