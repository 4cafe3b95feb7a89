package search_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"asobiban/game"
	"asobiban/game/chess"
	"asobiban/game/games"
	"asobiban/game/gametest"
	"asobiban/game/hasami"
	"asobiban/game/othello"
	"asobiban/game/search"
)

func analyse(t *testing.T, m *game.Match, limits search.Limits) search.Analysis {
	t.Helper()
	analysis, err := new(search.Searcher).Analyse(t.Context(), m.View(m.Turn()), m.Keys(), limits)
	if err != nil {
		t.Fatal(err)
	}
	return analysis
}

func endOf(t *testing.T, p game.Position, line search.Line) game.Position {
	t.Helper()
	at := p.Clone()
	for _, m := range line.Moves {
		if why := at.Check(m); why.Code != "" {
			t.Fatalf("from %v, the line %v is refused: %v", p, line.Moves, why)
		}
		at.Play(m)
	}
	return at
}

func TestAnAnalysisGivesLegalLinesForTheMovesAskedAbout(t *testing.T) {
	var used search.Searcher
	for _, g := range games.All {
		count := 0
		for _, p := range gametest.Unfinished(t, g) {
			if count++; count%23 != 0 {
				continue
			}
			moves := p.Moves(nil)
			limits := search.Limits{Nodes: 1500, Solve: 1500, Lines: 1 + count%2, With: moves[len(moves)-1:]}
			before := p.String()
			analysis, err := used.Analyse(t.Context(), p, nil, limits)
			if err != nil || p.String() != before {
				t.Fatalf("%s: error %v, and the position became %v", before, err, p)
			}
			if len(analysis.Lines) < min(limits.Lines, len(moves)) || analysis.Of(limits.With[0]).Moves == nil {
				t.Errorf("%s: lines are missing from %v", before, analysis)
			}
			for _, line := range analysis.Lines {
				endOf(t, p, line)
			}
			if fresh, _ := new(search.Searcher).Analyse(t.Context(), p, nil, limits); !reflect.DeepEqual(fresh, analysis) {
				t.Errorf("%s: a fresh searcher gives %v, a used one %v", before, fresh, analysis)
			}
		}
	}
}

func TestAForcedEndIsCountedInPlies(t *testing.T) {
	m := gametest.Play(t, chess.Game, "standard", "", "f2f3 e7e5")
	blunder := gametest.Move(t, chess.Game, "g2g4")
	analysis := analyse(t, m, search.Limits{Nodes: 20_000, With: []game.Move{blunder}})
	line := analysis.Of(blunder)
	if line.Score != (search.Score{Unit: search.Plies, Value: -2}) || !line.Score.Lost() || analysis.Lines[0].Score.Unit != search.Points {
		t.Errorf("got %v", analysis)
	}
	if endOf(t, m.View(game.First), line).Outcome().Winner() != game.Second {
		t.Errorf("the line %v does not end in mate", line.Moves)
	}
}

func TestASolvedLineEndsAtItsMargin(t *testing.T) {
	solved := 0
	for _, p := range gametest.Unfinished(t, othello.Game) {
		if p.Score(game.First)+p.Score(game.Second) != 55 {
			continue
		}
		analysis, _ := new(search.Searcher).Analyse(t.Context(), p, nil, search.Limits{Solve: 100_000, Lines: 3})
		for _, line := range analysis.Lines {
			end := endOf(t, p, line)
			own, other := end.Score(p.Turn()), end.Score(p.Turn().Other())
			if line.Score.Unit != search.Margin || !end.Outcome().Over() || own+other == 64 && own-other != line.Score.Value {
				t.Errorf("%v: scored %v, but ends at %v", p, line.Score, end)
			}
			solved++
		}
	}
	if solved == 0 {
		t.Error("no endgame was met")
	}
}

func TestAnAnalysisTakesNeitherSide(t *testing.T) {
	for _, turn := range []string{"b", "w"} {
		m := gametest.Play(t, hasami.Game, "classic", "ppppppppp/9/9/9/9/9/9/9/PPPPPPPPP "+turn, "")
		if score := analyse(t, m, search.Limits{Nodes: 20_000}).Lines[0].Score; score.Value < -20 || score.Value > 20 {
			t.Errorf("the start, with %s to move, scores %v", turn, score)
		}
	}
}

func TestOnlyAThirdOccurrenceDrawsInAnAnalysis(t *testing.T) {
	const queenUp, thereAndBack = "4k3/8/8/8/8/8/8/QN2K3 w - -", "b1c3 e8e7 c3b1 e7e8 "
	again := gametest.Move(t, chess.Game, "b1c3")
	for moves, drawn := range map[string]bool{thereAndBack: false, thereAndBack + "b1c3 e8d7 c3b1 d7e7 b1d2 e7e8 d2b1 e8d8 b1a3 d8d7 a3b1 d7e8": true} {
		m := gametest.Play(t, chess.Game, "standard", queenUp, moves)
		score := analyse(t, m, search.Limits{Nodes: 5000, Depth: 2, With: []game.Move{again}}).Of(again).Score
		if (score.Value == 0) != drawn {
			t.Errorf("after %s, the score is %v", moves, score)
		}
	}
}

func TestAnAnalysisKeepsToItsLimits(t *testing.T) {
	m := gametest.Play(t, chess.Game, "standard", "", "e2e4 e7e5")
	if got := analyse(t, m, search.Limits{Nodes: 1_000_000, Depth: 3}); got.Depth != 3 {
		t.Errorf("depth %d, want 3", got.Depth)
	}
	if got := analyse(t, m, search.Limits{Nodes: 10_000}); got.Nodes > 10_200 || got.Depth < 3 {
		t.Errorf("%d nodes to depth %d", got.Nodes, got.Depth)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := new(search.Searcher).Analyse(cancelled, m.View(game.First), nil, search.Limits{Nodes: 1 << 30}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled analysis gives %v", err)
	}
}

func TestAPassBegunBeforeEnoughIsFinished(t *testing.T) {
	m := gametest.Play(t, chess.Game, "standard", "", "e2e4 e7e5")
	five := analyse(t, m, search.Limits{Nodes: 100_000, Depth: 5})
	if got := analyse(t, m, search.Limits{Nodes: 100_000, Enough: five.Nodes + 1}); got.Depth != 6 {
		t.Errorf("depth 5 takes %d nodes, and one more reaches depth %d", five.Nodes, got.Depth)
	}
}
