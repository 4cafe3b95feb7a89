package main

import (
	"regexp"
	"strings"
	"testing"

	"asobiban/game/games"
)

var bestLine = regexp.MustCompile(`^\w+ score=-?\d+ depth=\d+ nodes=\d+\n$`)

// runBest takes flags as a line, and then any whose values hold spaces.
func runBest(t *testing.T, line string, more ...string) string {
	t.Helper()
	result := runCommandLine(t, "", append(strings.Fields("best "+line), more...)...)
	if result.status != 0 || !bestLine.MatchString(result.stdout) {
		t.Fatalf("best %s %q: %+v", line, more, result)
	}
	return result.stdout
}

func TestBestGivesALegalMoveInEveryRuleSet(t *testing.T) {
	for _, g := range games.All {
		for _, rules := range g.Rules {
			chosen := "--game " + g.Name + " --rules " + rules.Name
			move, _, _ := strings.Cut(runBest(t, chosen+" --movetime 5ms"), " ")
			runBest(t, chosen+" --level 2 --moves "+move)
		}
	}
}

func TestBestRepeatsWithASeedAndVariesBetweenSeeds(t *testing.T) {
	lines := map[string]bool{}
	for _, seed := range []string{"1", "2", "3", "4"} {
		line := runBest(t, "--game chess --level 1 --seed "+seed)
		if again := runBest(t, "--game chess --level 1 --seed "+seed); again != line {
			t.Errorf("seed %s gave %q, then %q", seed, line, again)
		}
		lines[line] = true
	}
	if len(lines) == 1 {
		t.Errorf("every seed gave %v", lines)
	}
}

func TestBestPlaysOnFromTheMoves(t *testing.T) {
	if got := runBest(t, "--game chess --level 3", "--moves", "f2f3 e7e5 g2g4"); !strings.HasPrefix(got, "d8h4 score=29999 ") {
		t.Errorf("got %q", got)
	}
}

func TestBestPassesWhereTheMoverMust(t *testing.T) {
	// Black can take b1 from c1 and b8 from c8, and White never has a move.
	board := "XO------" + strings.Repeat("-", 48) + "XO------"
	for _, c := range []struct{ turn, moves, want string }{
		{" O", "", "pass score=-"},
		{" O", "pass", "c"},
		{" O", "c1", "pass score=-"},
		{" X", "c1", "pass score=-"},
		{" X", "c1 pass", "c8 "},
	} {
		got := runBest(t, "--game othello --rules plain --level 3", "--position", board+c.turn, "--moves", c.moves)
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s after %q: got %q, want %q", c.turn, c.moves, got, c.want)
		}
	}
}

func TestBestIgnoresTheOpponentsTraps(t *testing.T) {
	start := games.Named("othello").Rules[0].Start
	passing := "XO------" + strings.Repeat("-", 48) + "XO------ O"
	for position, traps := range map[string]string{start: " O:c4:skip O:d3:surround O:f5:nullify", passing: " X:c1:nullify X:d1:skip"} {
		want := runBest(t, "--game othello --level 3", "--position", position)
		if got := runBest(t, "--game othello --level 3", "--position", position+traps); got != want {
			t.Errorf("%s: got %q with traps, %q without", position, got, want)
		}
	}
}

func TestBestSaysWhatIsWrong(t *testing.T) {
	for flags, advice := range map[string]string{
		"":                        "either --level",
		"--level 1 --movetime 1s": "either --level",
		"--level 6":               "from 1 to 5",
		"--step 21":               "from 1 to 20",
		"--step 3 --level 3":      "either --level",
		"--level 0":               "from 1 to 5",
		"--movetime 100":          "100ms",
		"--movetime 0s":           "100ms",
		"--movetime 1s --seed 1":  "leave out --seed",
		"--level 1 --moves e2e5":  "change --moves",
	} {
		runCommandLine(t, "", strings.Fields("best --game chess "+flags)...).wantFailure(t, 2, advice)
	}
	runCommandLine(t, "", "best", "--game", "chess", "--level", "1", "--moves", "f3 e5 g4 Qh4#").wantFailure(t, 1, "over", "Checkmate")
}
