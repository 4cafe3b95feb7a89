package lesson

import (
	"testing"

	"asobiban/game"
	"asobiban/game/games"
)

func TestEveryGameHasALessonWithBothRuleSets(t *testing.T) {
	for _, g := range games.All {
		l := Named(g.Name)
		if l == nil {
			t.Fatalf("%s has no lesson", g.Name)
		}
		names, listsRules := map[string]bool{}, false
		for _, step := range l.Steps {
			if names[step.Name] {
				t.Errorf("%s has two steps named %s", g.Name, step.Name)
			}
			names[step.Name], listsRules = true, listsRules || step.ListsRules
		}
		if !listsRules || !names["aim"] || !names["setup"] || !names["hints"] || !names["draw"] {
			t.Errorf("%s lacks the aim, the set-up, the hints, the rule sets or draws: it has %v", g.Name, names)
		}
	}
}

func TestEveryFigureIsARealPositionWithALegalMove(t *testing.T) {
	for _, l := range lessons {
		for _, step := range l.Steps {
			for _, f := range step.Figures {
				m, viewer, err := f.Open(l.Game)
				if err != nil {
					t.Errorf("%s: %v", l.PathOf(step), err)
					continue
				}
				if f.Hints && game.Destinations(m.View(viewer), l.Game.SquareNamed(f.From)).Len() == 0 {
					t.Errorf("%s: there are no hints for %q", l.PathOf(step), f.From)
				}
				if move, _ := l.Game.MoveNamed(f.Move); f.Move != "" && m.Play(move) != nil {
					t.Errorf("%s: %s is illegal", l.PathOf(step), f.Move)
				}
			}
		}
	}
}

func TestTheFiguresOfWinsAndDrawsShowWinsAndDraws(t *testing.T) {
	results := map[string]game.Result{"aim": game.FirstWins, "mate": game.FirstWins, "draw": game.Draw}
	for _, l := range lessons {
		for _, step := range l.Steps {
			want, ends := results[step.Name]
			if !ends || len(step.Figures) == 0 {
				continue
			}
			m, _, err := step.Figures[0].Open(l.Game)
			if move, ok := l.Game.MoveNamed(step.Figures[0].Move); ok && err == nil {
				err = m.Play(move)
			}
			if err != nil {
				t.Fatalf("%s: %v", l.PathOf(step), err)
			}
			if got := m.Outcome().Result; got != want {
				t.Errorf("%s shows %v, want %v", l.PathOf(step), got, want)
			}
		}
	}
}

func TestAGoalJudgesWhatAMoveBringsAbout(t *testing.T) {
	for _, c := range []struct {
		game, step, move string
		met              bool
	}{
		{"hasami", "move", "5i5e", true}, {"hasami", "move", "5i5d", false},
		{"hasami", "many", "2f7f", true}, {"hasami", "many", "3i3h", false},
		{"hasami", "hints", "5e5f", true}, {"hasami", "hints", "5e5d", true}, {"hasami", "hints", "8i8h", false},
		{"othello", "hints", "c4", true}, {"othello", "hints", "g2", false},
		{"othello", "skip", "d3", true}, {"othello", "skip", "f5", false},
		{"chess", "promotion", "e7e8q", true}, {"chess", "promotion", "e7e8n", true},
		{"chess", "check", "b2b8", true}, {"chess", "check", "b2e2", true}, {"chess", "check", "b2d2", false},
		{"chess", "mate", "b1b8", true}, {"chess", "mate", "b1b7", false}, {"chess", "mate", "a7a8", false},
		{"chess", "castling", "e1c1", true}, {"chess", "castling", "a1c1", false},
		{"chess", "hints", "e4c3", true}, {"chess", "hints", "e4g5", false},
	} {
		l := Named(c.game)
		var try *Exercise
		for _, step := range l.Exercises() {
			if step.Name == c.step {
				try = step.Try
			}
		}
		m, _, err := try.Open(l.Game)
		if err != nil {
			t.Fatal(err)
		}
		move, _ := l.Game.MoveNamed(c.move)
		if missed, err := try.Goal.Judge(m, move); err != nil || (missed.Code == "") != c.met {
			t.Errorf("%+v: got %q, %v", c, missed.Code, err)
		}
	}
}
