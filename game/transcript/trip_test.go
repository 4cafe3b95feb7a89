package transcript_test

import (
	"bytes"
	"cmp"
	"testing"

	"asobiban/game"
	"asobiban/game/transcript"
)

// verdicts are the ways to end that no board shows. The zero one lets the game run.
var verdicts = []game.Outcome{
	{}, game.Win(game.First, "end.resigned"), game.Win(game.Second, "end.resigned"),
	game.Win(game.First, "end.stopped_ahead"), game.Win(game.Second, "end.stopped_ahead"), {Result: game.Draw, Why: "end.stopped_level"},
	game.Win(game.Second, "end.time"), {Result: game.Draw, Why: "end.time_level"}, {Result: game.Draw, Why: "end.agreed"},
}

func TestARecordSurvivesTheRoundTripWithoutItsName(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, g *game.Game, rules string) {
		for seed, plies := range []int{0, 1, 8, 31, 2000, 2000} {
			for _, verdict := range verdicts {
				m := randomMatch(t, g, rules, uint64(seed), plies)
				if verdict.Over() && m.Outcome().Over() {
					break
				}
				board := m.Outcome()
				m.End(verdict)
				_, data := transcript.Write(m, game.First)
				back := loadOne(t, g, "", string(data))
				if back.Rules().Name != rules || coordinates(back) != coordinates(m) || back.Outcome() != board ||
					cmp.Or(back.Outcome(), back.Recorded()) != m.Outcome() {
					t.Fatalf("came back as another game, with %v and %v:\n%s", back.Outcome(), back.Recorded(), data)
				}
				if _, again := transcript.Write(back, game.First); !bytes.Equal(again, data) {
					t.Fatalf("wrote\n%s\nand then\n%s", data, again)
				}
			}
		}
	})
}

func TestTheDefaultRulesAreWrittenWhereTheStartSuggestsOthers(t *testing.T) {
	_, data := transcript.Write(loadOne(t, jungle, "standard", jungle.Rules[1].Start), game.First)
	if got := loadOne(t, jungle, "", string(data)).Rules().Name; got != "standard" {
		t.Errorf("got %s from\n%s", got, data)
	}
}

func TestARecordedResultIsKeptUntilPlayGoesOn(t *testing.T) {
	resigns := func(loser game.Side) game.Outcome { return game.Win(loser.Other(), "end.resigned") }
	for _, c := range []struct {
		game *game.Game
		text string
		want game.Outcome
	}{
		{chess, `[Result "0-1"] 1. e4 e5`, game.Outcome{Result: game.SecondWins}},
		{chess, "1. e4 e5 ½-½", game.Outcome{Result: game.Draw}},
		{chess, "1. e4 e5 Black resigns 1-0", resigns(game.Second)},
		{chess, "1. e4 e5 2. resigns", resigns(game.First)},
		{othello, "f5 d6\nBlack resigns.", resigns(game.First)},
		{othello, "[Result \"20-44\"]\nf5 d6", game.Outcome{Result: game.SecondWins}},
		{othello, "(;GM[Othello]RE[+64.00:r]B[F5];)", resigns(game.Second)},
		{hasami, "1 ５五歩(59)\n2 投了", resigns(game.Second)},
	} {
		m := loadOne(t, c.game, "", c.text)
		if m.Recorded() != c.want || m.Outcome().Over() {
			t.Errorf("%q: got %v, and %v on the board", c.text, m.Recorded(), m.Outcome())
		}
		if err := m.Play(m.View(m.Turn()).Moves(nil)[0]); err != nil || m.Recorded().Over() {
			t.Errorf("%q: playing on gave %v and %v", c.text, err, m.Recorded())
		}
	}
}
