package transcript_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/internal/datatest"
	"asobiban/game/transcript"
)

// passing is an Othello position in which White must pass after c1.
const passing = "XO------------------------------------------------------XO------ X"

func TestMovesAreReadHoweverTheyAreSetOut(t *testing.T) {
	for _, c := range []struct {
		game  *game.Game
		want  string
		texts []string
	}{
		{othello, "f5 d6 c3", []string{
			"f5d6c3", "F5D6C3", "f5, d6, c3,", "\n\nf5\r\n\r\nd6\rc3\n", "f5\td6;c3", "1. f5 d6 2. c3", "1.f5 2.d6 3.c3",
			"1.f52.d63.c3", "1f5 2d6 3c3", "1 f5 d6\n2 c3", "1) f5 (2) d6 #3 c3", "1. f5 1... d6 2. c3 2.", "f5-d6-c3",
			"Ｆ５　ｄ６、ｃ３", "１手目 ●f5 ２手目 ○d6 ３手目 ●c3", `"f5","d6","c3"`, "f5d6c3 5-2", "f5\u200bd6\u00a0c3\x1a",
		}},
		{hasami, "5i5e 1a1d 9i9h", []string{
			"5i5e1a1d9i9h", "5I5E 1A1D 9I9H", "1. 5i5e 2. 1a1d 3. 9i9h", "1 5i5e 2 1a1d 3 9i9h", "1.5i5e1a1d2.9i9h",
			"15i5e 21a1d 39i9h", "▲5i-5e △1aー1d ▲9i→9h", "5i5e 1a1d 9i9h 1/2-1/2\n", "５ｉ５ｅ，１ａ１ｄ，９ｉ９ｈ",
		}},
		{jungle, "a3a4 a7a6 g3g4", []string{"a3a4a7a6g3g4", "1. A3-A4 A7-A6 2. G3-G4 *", "a3 a4, a7 a6, g3 g4"}},
	} {
		for _, text := range c.texts {
			if got := coordinates(loadOne(t, c.game, "", text)); got != c.want {
				t.Errorf("%q: got %q, want %q", text, got, c.want)
			}
		}
	}
}

func TestPassesMayBeWrittenOrLeftOut(t *testing.T) {
	for _, moves := range []string{"c1 c8", "c1 pass c8", "c1PAc8", "C1PSC8", "c1 -- c8", "c1 パス c8", "c1 ﾊﾟｽ c8", "1c1 2pass 3c8"} {
		if got := coordinates(loadOne(t, othello, "plain", passing+"\n"+moves)); got != "c1 pass c8" {
			t.Errorf("%q: got %q", moves, got)
		}
	}
	for _, moves := range []string{"c1 c8", "c1 pass c8", "c1 pass pass pass c8"} {
		if got := coordinates(loadOne(t, othello, "traps", passing+" O:c1:skip\n"+moves)); got != "c1 pass pass pass c8" {
			t.Errorf("%q after a skip: got %q", moves, got)
		}
	}
	whiteFirst := strings.TrimSuffix(passing, "X") + "O\n"
	if got := coordinates(loadOne(t, othello, "plain", whiteFirst+"pass c1")); got != "pass c1 pass" {
		t.Errorf("a pass at the start: got %q", got)
	}
}

func TestABadMoveIsRefusedByItsNumber(t *testing.T) {
	for _, c := range []struct {
		game       *game.Game
		text       string
		number     int
		move, code string
	}{
		{hasami, "5i5c 5a5d", 2, "5a5d", "refused.jump"},
		{hasami, "5i5c 5a5d what", 2, "5a5d", "refused.jump"},
		{hasami, "5i5e 5154", 2, "5154", "record.not_a_move"},
		{hasami, "75i5e", 1, "75i5e", "record.not_a_move"},
		{othello, "f5 pass", 2, "pass", "refused.pass"},
		{othello, "f55 d6", 2, "5", "record.not_a_move"},
		{othello, "f5d6i9", 3, "i9", "record.not_a_move"},
		{othello, passing + "\nc1 pass pass", 2, "pass", "refused.pass"},
		{othello, passing + "\nc1 pass c8 d8", 3, "d8", "refused.over"},
		{jungle, "a3a4 a7", 2, "a7", "record.not_a_move"},
		{jungle, strings.Repeat("z", 99), 1, strings.Repeat("z", 24) + "…", "record.not_a_move"},
	} {
		_, err := load(c.game, "", c.text)
		bad, _ := errors.AsType[transcript.MoveError](err)
		if bad.Game != 1 || bad.Number != c.number || bad.Move != c.move || reasonOf(err).Code != c.code {
			t.Errorf("%q: got %v, want move %d (%s): %s", c.text, err, c.number, c.move, c.code)
		}
	}
}

func TestAPositionAloneIsARecordWithNoMoves(t *testing.T) {
	for g, position := range map[*game.Game]string{
		hasami:  "7pp/9/9/9/2Ppp4/9/9/9/P4P3 w 1 2",
		othello: passing,
		chess:   "b1b4k/8/8/8/8/8/7P/6K1 b - - 3 40",
		jungle:  "e1c4/7/7/7/7/7/7/3C3/7 w", // Its top rank reads as a move.
	} {
		for _, text := range []string{position, "\r\n  " + position + " \r\n\r\n", `"` + position + `",,`, fullWidth(position)} {
			m := loadOne(t, g, "", text)
			if got := m.View(game.Nobody).String(); got != position || m.Plies() != 0 {
				t.Errorf("%q: got %q after %d plies", text, got, m.Plies())
			}
			if m, err := transcript.Start(g, "", "\ufeff"+text); err != nil || m.Record().Start != position {
				t.Errorf("Start(%q): %v", text, err)
			}
		}
	}
}

func TestAMistypedPositionIsRefusedAsAPosition(t *testing.T) {
	for g, text := range map[*game.Game]string{
		hasami: "ppppppppp/9/9/9/PPPPPPPPP b\n5i5e", othello: passing[1:] + "\nc1",
		chess: "8/8/8/8/8/8/8/8 w - -\ne4", jungle: "z6/7/7/7/7/7/7/3C3/7 w",
	} {
		if _, err := load(g, "", text); !strings.HasPrefix(reasonOf(err).Code, "position.") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTheRecordsOwnPositionWinsOverTheCallers(t *testing.T) {
	const callers = "-XO------------------------------------------------------------- X"
	for text, want := range map[string]string{passing + "\nc1": passing, "d1": callers} {
		entries, _ := transcript.Read(othello, []byte(text))
		if m, err := entries[0].Match("", callers); err != nil || m.Record().Start != want {
			t.Errorf("%q did not start from %q: %v", text, want, err)
		}
	}
}

func TestOnlyAnEmptyStartShowsTheTitleScene(t *testing.T) {
	if m := loadOne(t, othello, "traps", "f5"); m.Scene() != game.Playing || !m.Rules().Traps {
		t.Errorf("a record is in scene %v under %s", m.Scene(), m.Rules().Name)
	}
	if m, err := transcript.Start(othello, "traps", " \n"); err != nil || m.Scene() != game.Title {
		t.Errorf("a blank position did not give the title scene: %v", err)
	}
}

func TestTournamentOthelloGamesEndWithTheirStonesAndPasses(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(readFile(t, datatest.Paths(t, "othello/games-2024.txt")[0]))), "\n")
	if len(lines) != 100 {
		t.Fatalf("found %d games", len(lines))
	}
	for _, line := range lines {
		fields := strings.Fields(line)
		m := loadOne(t, othello, "plain", fields[0])
		end := m.View(game.Nobody)
		got := fmt.Sprintf("%d-%d %d", end.Score(game.First), end.Score(game.Second), strings.Count(coordinates(m), "pass"))
		if want := fields[2] + " " + fields[3]; got != want || !m.Outcome().Over() {
			t.Errorf("%s: got %s (%v), want %s", fields[0], got, m.Outcome().Result, want)
		}
	}
}
