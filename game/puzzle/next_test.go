package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"asobiban/game/games"
	"asobiban/game/hasami"
)

func next(t *testing.T, s *Progress, theme string) Puzzle {
	t.Helper()
	p, ok := s.Next(hasami.Game, theme, 1)
	if !ok {
		t.Fatal("there is no next puzzle")
	}
	return p
}

// A simulated solver has an even chance at a puzzle as hard as her skill. A
// puzzle is up to half a grade off its label, and each theme suits her more or less.
func TestSimulatedSolversSolveAboutThreeInFour(t *testing.T) {
	const puzzles, settling = 220, 20
	for i, c := range []struct{ skill, learning float64 }{{2, 0}, {2.7, 0}, {3.5, 0}, {4.3, 0}, {5, 0}, {2, 0.012}} {
		g, random := games.All[i%len(games.All)], rand.New(rand.NewPCG(1, uint64(i)))
		liking := map[string]float64{}
		for _, theme := range Themes(g) {
			liking[theme] = random.Float64() - 0.5
		}
		var s Progress
		solved := 0
		for n := range puzzles {
			p, _ := s.Next(g, "", uint64(i))
			if slices.Contains(latest(s.Recent, forgotten), number(p.ID)) {
				t.Fatalf("%s came again too soon", p)
			}
			hardness := float64(p.Grade) + float64(number(p.ID)%100)/100 - 0.5 - liking[p.Theme]
			if random.Float64() > 1/(1+math.Exp(1.7*(hardness-c.skill-c.learning*float64(n)))) {
				s.Stumble(p)
			} else if n >= settling {
				solved++
			}
			s.Solve(p)
		}
		share := float64(solved) / (puzzles - settling)
		t.Logf("%s, skill %.1f, learning %.3f a puzzle: %.0f%%", g.Name, c.skill, c.learning, 100*share)
		if share < 0.68 || share > 0.82 {
			t.Errorf("%s, %+v: she solved %.2f", g.Name, c, share)
		}
	}
}

func TestABeginnerStartsAtGradeOneAndTheChoiceStands(t *testing.T) {
	var s Progress
	if first := next(t, &s, ""); first.Grade != 1 || next(t, &s, "").ID != first.ID {
		t.Errorf("got %s, then %s", first, next(t, &s, ""))
	}
	if p := next(t, &s, "double-threat"); p.Theme != "double-threat" || p.Grade != 3 {
		t.Errorf("got %s for a theme that begins at grade 3", p)
	}
	if p, ok := s.Next(hasami.Game, "fork", 1); ok {
		t.Errorf("got %s for another game's theme", p)
	}
}

func TestOnlyTheFirstResultCounts(t *testing.T) {
	s, all := Progress{Level: 100}, Matching(hasami.Game, "sandwich", 2)
	for range 2 {
		s.Stumble(all[0])
		s.Solve(all[0])
	}
	if s.Tried != 1 || s.Solved != 1 || s.Stumbled != 1 || s.Level != 100-fall || s.Clean["sandwich"] != 0 {
		t.Errorf("got %+v", s)
	}
	for i, p := range all[1 : 1+Mastery] {
		s.Solve(p)
		s.Solve(p)
		if s.Mastered("sandwich") != (i == Mastery-1) {
			t.Errorf("after %d: %+v", i+1, s)
		}
	}
}

func TestAThemeThatSheHasUsedUpGoesRoundAgain(t *testing.T) {
	var s Progress
	all := len(Matching(hasami.Game, "surround", 0))
	for range 2 * all {
		s.Solve(next(t, &s, "surround"))
	}
	if s.Solved != 2*all || len(s.Recent) != all {
		t.Errorf("she solved %d, of %d different ones", s.Solved, len(s.Recent))
	}
}

func TestAMissedThemeComesBack(t *testing.T) {
	s, missed := Progress{Level: 300}, Matching(hasami.Game, "escape", 2)[0]
	s.Stumble(missed)
	for _, p := range Matching(hasami.Game, "sandwich", 2)[:comeBack] {
		s.Solve(p)
	}
	again := next(t, &s, "")
	if again.Theme != missed.Theme || again.ID == missed.ID {
		t.Fatalf("got %s", again)
	}
	if s.Solve(again); len(s.Owed) != 0 {
		t.Errorf("she still owes %v", s.Owed)
	}
}

func TestHerOwnMistakeComesBackOnce(t *testing.T) {
	s, own := Progress{Tried: 1}, found(t, "hasami", "classic", "p7p/9/9/9/3Pp4/9/9/9/5P3 b", "4i4e")
	s.Remember(own)
	s.Remember(own)
	times := 0
	for range 3 * ownEvery {
		p := next(t, &s, "")
		times += count(p.ID == own.ID)
		s.Solve(p)
	}
	if times != 1 || len(s.OwnPuzzles(hasami.Game)) != 1 {
		t.Errorf("it came %d times, and she keeps %q", times, s.Own)
	}
}

func TestThePuzzleOfTheDayChangesAtMidnight(t *testing.T) {
	morning := time.Date(2027, 4, 1, 0, 0, 0, 0, time.FixedZone("Tokyo", 9*60*60))
	for _, g := range games.All {
		first, _ := Daily(g, morning)
		evening, _ := Daily(g, morning.Add(24*time.Hour-time.Second))
		tomorrow, _ := Daily(g, morning.Add(24*time.Hour))
		if first.ID != evening.ID || first.ID == tomorrow.ID {
			t.Errorf("%s: %s, %s, %s", g.Name, first.ID, evening.ID, tomorrow.ID)
		}
	}
}
