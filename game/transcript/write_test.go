package transcript_test

import (
	"bytes"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/transcript"
)

func TestADownloadComesBackAsTheSameGame(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, g *game.Game, rules string) {
		for seed, plies := range []int{0, 1, 9, 30, 55, 2000, 2000, 2000} {
			m := randomMatch(t, g, rules, uint64(seed), plies)
			for _, viewer := range []game.Side{game.First, game.Second, game.Nobody} {
				name, data := transcript.Write(m, viewer)
				back := loadOne(t, g, transcript.RulesOfFile(g, name), string(data))
				if back.Rules().Name != rules || coordinates(back) != coordinates(m) || back.Outcome() != m.Outcome() ||
					back.View(viewer).String() != m.View(viewer).String() {
					t.Fatalf("%s for %v came back as another game:\n%s", name, viewer, data)
				}
				if _, again := transcript.Write(back, viewer); !bytes.Equal(again, data) {
					t.Fatalf("wrote\n%s\nand then\n%s", data, again)
				}
			}
		}
	})
}

func TestWholeGamesAreReadFromCoordinatesInEitherCase(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, g *game.Game, rules string) {
		for seed := range uint64(10) {
			m := randomMatch(t, g, rules, seed, 400)
			start, moves := m.Record().Start+"\n", coordinates(m)
			for _, text := range []string{moves, strings.ToUpper(moves), strings.ReplaceAll(moves, " ", "")} {
				if got := coordinates(loadOne(t, g, rules, start+text)); got != moves {
					t.Fatalf("got %s from %s", got, text)
				}
			}
		}
	})
}

func TestPGNIsWrittenInTheExportFormat(t *testing.T) {
	m := loadOne(t, chess, "kingcapture", "4k3/8/8/8/8/8/8/R3K3 b - - 0 40\ne8d8 a1a8 d8e8 a8e8")
	const want = `[Event "Asobiban"]
[Site "?"]
[Date "????.??.??"]
[Round "-"]
[White "?"]
[Black "?"]
[Result "1-0"]
[Variant "kingcapture"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 40"]

40... Kd8 41. Ra8 Ke8 42. Rxe8 1-0

`
	if name, data := transcript.Write(m, game.First); name != "asobiban-chess-kingcapture.pgn" || string(data) != want {
		t.Errorf("got %s:\n%s", name, data)
	}
	m = randomMatch(t, chess, "standard", 1, 80)
	m.End(game.Win(game.Second, "end.resigned"))
	_, data := transcript.Write(m, game.First)
	if !bytes.HasSuffix(data, []byte("0-1\n\n")) || bytes.Contains(data, []byte("FEN")) {
		t.Errorf("a resigned game from the usual start:\n%s", data)
	}
	for line := range bytes.SplitSeq(data, []byte("\n")) {
		if len(line) > 79 {
			t.Errorf("too long: %s", line)
		}
	}
}

func TestAnOthelloRecordIsThePositionAndThePlacements(t *testing.T) {
	const want = passing + " O:c1:skip X:h4:nullify\nc1 c8\n"
	name, data := transcript.Write(loadOne(t, othello, "", want), game.Nobody)
	if name != "asobiban-othello-traps.txt" || string(data) != want {
		t.Errorf("got %s:\n%s", name, data)
	}
}

func TestADownloadDoesNotDependOnHiddenTraps(t *testing.T) {
	write := func(whites string, viewer game.Side) string {
		_, data := transcript.Write(loadOne(t, othello, "", othello.Rules[0].Start+" X:a1:skip "+whites+"\nf5 d6"), viewer)
		return string(data)
	}
	for viewer, sees := range map[game.Side]bool{game.First: false, game.Nobody: false, game.Second: true} {
		// White has stepped on its own trap at d6, which nobody else knows.
		one, other := write("O:d6:skip O:h8:nullify", viewer), write("O:b2:surround", viewer)
		if (one != other) != sees {
			t.Errorf("%v got\n%s\nand\n%s", viewer, one, other)
		}
	}
}

func TestTheRulesAreFoundInADownloadsName(t *testing.T) {
	for name, want := range map[string]string{
		"asobiban-hasami-short.txt": "short", `C:\Users\a\Asobiban-Hasami-Short (2).txt`: "short", "asobiban-hasami-classic.txt": "classic",
		"short.txt": "", "asobiban-jungle-simple.txt": "", "asobiban-hasami-short/game.txt": "",
	} {
		if got := transcript.RulesOfFile(hasami, name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAStartThatOnlyOneRuleSetHasChoosesIt(t *testing.T) {
	_, data := transcript.Write(randomMatch(t, jungle, "simple", 1, 2), game.First)
	for given, want := range map[string]string{"": "simple", "standard": "standard"} {
		if got := loadOne(t, jungle, given, string(data)).Rules().Name; got != want {
			t.Errorf("given %q: got %s", given, got)
		}
	}
}
