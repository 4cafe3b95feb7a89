package coach_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"asobiban/game"
	"asobiban/game/chess"
	"asobiban/game/coach"
	"asobiban/game/games"
	"asobiban/game/gametest"
	"asobiban/game/hasami"
	"asobiban/game/othello"
)

func study(t *testing.T, m *game.Match) coach.Review {
	t.Helper()
	review, err := coach.Study(t.Context(), m, game.First, nil)
	if err != nil || !review.Done() || len(review.Notes) != m.Plies() {
		t.Fatalf("%+v, error %v", review, err)
	}
	return review
}

func randomGame(t *testing.T, g *game.Game, rules game.Rules, plies int) *game.Match {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 0))
	m := gametest.Begin(t, g, rules, rng)
	for m.Plies() < plies && !m.Outcome().Over() {
		if err := m.Play(gametest.RandomMove(m.View(m.Turn()), rng)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// holds plays a note's line out, and reports whether what its why claims has then happened.
func holds(turn coach.Turn, note coach.Note) bool {
	r, at := note.Reason, turn.Position.Clone()
	if r.Why == coach.Other {
		return r.Line == nil
	}
	first, by := note.Move, note.Side
	if r.Why.Missed() {
		first = note.Better
	} else if r.Why.Allowed() {
		by = by.Other()
	}
	for _, m := range r.Line {
		if at.Check(m).Code != "" {
			return false
		}
		at.Play(m)
	}
	lead := func(p game.Position) int { return p.Score(by) - p.Score(by.Other()) }
	happened, last := true, r.Line[len(r.Line)-1].To()
	switch r.Why {
	case coach.Loses, coach.MissesGain, coach.Gains:
		happened = lead(at) > lead(turn.Position)
	case coach.AllowsWin, coach.MissesWin, coach.Wins:
		happened = at.Outcome().Winner() == by
	case coach.AllowsCorner, coach.MissesCorner, coach.TakesCorner:
		happened = slices.Contains([]game.Square{0, 7, 56, 63}, last) && at.At(last).Owner == by
	}
	return happened && r.Line[0] == first && r.At <= len(r.Line)
}

func TestEveryReasonIsTrueAtTheEndOfItsLine(t *testing.T) {
	for _, g := range games.All {
		for _, rules := range g.Rules {
			plies := 12
			if rules.Traps {
				plies = 70 // Corners and wins come late.
			}
			m := randomGame(t, g, rules, plies)
			turns, err := coach.Turns(m)
			if err != nil {
				t.Fatal(err)
			}
			review := study(t, m)
			notes := slices.DeleteFunc(slices.Concat(review.Notes, review.Proud[:]), func(n coach.Note) bool { return n.Reason.Why == "" })
			for _, note := range notes {
				if !holds(turns[note.Ply], note) || note.Better == note.Move {
					t.Errorf("%s %s: untrue in %v: %+v", g.Name, rules.Name, turns[note.Ply].Position, note)
				}
			}
			if len(notes) == 0 || len(review.Moments[0]) > coach.MaxMoments || len(review.Moments[1]) > coach.MaxMoments {
				t.Errorf("%s %s: %d reasons, and the moments %v", g.Name, rules.Name, len(notes), review.Moments)
			}
		}
	}
}

// In queenGame, White gives the queen away at ply 4, Black takes it, and White then gives a bishop too.
const queenGame = "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5 f1a6 b7a6"

func TestTheTurningPointComesFirstAndALostGameDrawsNoComment(t *testing.T) {
	m := gametest.Play(t, chess.Game, "standard", "", queenGame)
	review := study(t, m)
	if moments := review.Moments[game.First]; len(moments) != 1 || moments[0].Ply != 4 || moments[0].Reason.Why != coach.Loses {
		t.Errorf("White's moments are %+v", moments)
	}
	if proud := review.Proud[game.Second]; proud.Reason.Why != coach.Gains || review.Moments[game.Second] != nil {
		t.Errorf("Black is proud of %+v, with the moments %+v", proud, review.Moments[game.Second])
	}
	skimmed, err := coach.Skim(t.Context(), m, game.First)
	if want := (map[coach.Why]int{coach.Loses: 1}); err != nil || !reflect.DeepEqual(skimmed, want) || !reflect.DeepEqual(review.Findings(game.First), want) {
		t.Errorf("a skim finds %v, and the review %v; error %v", skimmed, review.Findings(game.First), err)
	}
}

func TestAnEarlyTurningPointIsFinalWhoeverAsks(t *testing.T) {
	m := randomGame(t, hasami.Game, hasami.Game.Rules[1], 14)
	var early []coach.Review
	whole, err := coach.Study(t.Context(), m, game.Second, func(r coach.Review) { early = append(early, r) })
	if err != nil || !reflect.DeepEqual(whole, study(t, m)) {
		t.Fatalf("the review depends on who asks; error %v", err)
	}
	at := slices.IndexFunc(early, func(r coach.Review) bool { return r.Moments[game.Second] != nil })
	if at < 0 || early[at].Percent > 40 || !reflect.DeepEqual(early[at].Moments[game.Second], whole.Moments[game.Second][:1]) {
		t.Errorf("report %d of %d is the first with the turning point %+v", at, len(early), whole.Moments)
	}
	if !slices.IsSortedFunc(early, func(a, b coach.Review) int { return a.Percent - b.Percent }) {
		t.Error("the progress goes backwards")
	}
}

func TestAMoveIsJudgedWithoutTheOpponentsTraps(t *testing.T) {
	const moves = "f5 f6 e6 f4 g5 g6 g7"
	start := othello.Game.Rules[0].Start
	blacks := func(position string) []coach.Note {
		notes := study(t, gametest.Play(t, othello.Game, "traps", position, moves)).Notes
		return slices.DeleteFunc(notes, func(n coach.Note) bool { return n.Side != game.First })
	}
	if plain, trapped := blacks(start), blacks(start+" O:e3:surround O:d3:skip O:g4:nullify"); !reflect.DeepEqual(plain, trapped) {
		t.Errorf("without White's traps: %+v\nwith them: %+v", plain, trapped)
	}
}

func TestASecondTryIsRightIfItIsAboutAsGood(t *testing.T) {
	m := gametest.Play(t, chess.Game, "standard", "", queenGame)
	turns, _ := coach.Turns(m)
	mistake := study(t, m).Moments[game.First][0]
	for move, want := range map[string]bool{"f1c4": true, "b1c3": true, "h5e5": false, "h5h7": false, "f1a6": false} {
		right, why, err := turns[mistake.Ply].Retry(t.Context(), mistake, gametest.Move(t, chess.Game, move))
		if err != nil || right != want || (why.Why == coach.Loses) == want {
			t.Errorf("%s: right is %v, for %+v; error %v", move, right, why, err)
		}
	}
}

func TestAStudyStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	_, err := coach.Study(ctx, gametest.Play(t, chess.Game, "standard", "", queenGame), game.First, func(coach.Review) { reports++; cancel() })
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("%d reports, error %v", reports, err)
	}
}

func TestAPieceLeftToBeTakenIsAMistakeEvenIfItWouldFallLater(t *testing.T) {
	m := gametest.Play(t, hasami.Game, "classic", "3Pp1P2/4pp3/9/4p4/P2p4P/9/7P1/9/Pp7 w 3 3", "6e6c")
	turns, _ := coach.Turns(m)
	note := study(t, m).Notes[0]
	if note.Verdict != coach.Mistake || note.Reason.Why != coach.Loses || !holds(turns[0], note) {
		t.Fatalf("got %+v", note)
	}
	for move, want := range map[game.Move]bool{note.Better: true, gametest.Move(t, hasami.Game, "6e6d"): false} {
		if right, _, err := turns[0].Retry(t.Context(), note, move); right != want || err != nil {
			t.Errorf("%s is right: %v; error %v", hasami.Game.MoveName(move), right, err)
		}
	}
}
