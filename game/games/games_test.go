package games_test

import (
	"flag"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/gametest"
)

var deep = flag.Bool("deep", false, "count moves from the start positions to the greatest known depth")

func TestEveryGamePassesTheCommonChecks(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.Name, func(t *testing.T) { gametest.Run(t, g) })
	}
}

// The positions of the table are crowded with captures, which random play seldom reaches.
func TestListedPositionsPassTheCommonChecks(t *testing.T) {
	for _, row := range rows(t, "perft.tsv") {
		m := begin(t, row[0], row[1], row[2])
		gametest.Position(t, m.Game(), m.Rules(), gametest.Whole(t, m))
	}
}

func TestMoveCountsFromTheStartAreThoseThatOtherProgramsAgreeOn(t *testing.T) {
	for _, known := range []struct{ game, rules, counts, deeper string }{
		{"hasami", "classic", "63 3717 254219", "16599273"},
		{"hasami", "short", "63 3717 254219", "16599273"},
		{"othello", "plain", "4 12 56 244 1396 8200 55092 390216", "3005288"},
		{"chess", "standard", "20 400 8902 197281", "4865609 119060324"},
		{"jungle", "standard", "24 576 12240 260099", "5111620 100453636"},
	} {
		if *deep {
			known.counts += " " + known.deeper
		}
		rules, _ := games.Named(known.game).RulesNamed(known.rules)
		checkCounts(t, known.game, known.rules, rules.Start, strings.Fields(known.counts))
	}
}

func TestARecordOfAnUnknownGameIsRefused(t *testing.T) {
	if _, err := games.Load(game.Record{Game: "go"}); gametest.Code(err) != "error.corrupt" {
		t.Errorf("got %v", err)
	}
}

func FuzzAPositionIsRefusedWithAReasonOrPassesTheCommonChecks(f *testing.F) {
	for _, g := range games.All {
		for _, rules := range g.Rules {
			f.Add(rules.Start)
		}
	}
	for _, row := range rows(f, "cases.tsv") {
		f.Add(row[3])
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games.All {
			for _, rules := range g.Rules {
				if p, err := g.Parse(rules.Name, text); err == nil {
					gametest.Position(t, g, rules, p)
				} else if !strings.HasPrefix(gametest.Code(err), "position.") {
					t.Errorf("%s refuses it with %v", g.Name, err)
				}
			}
		}
	})
}

func BenchmarkPerft(b *testing.B) {
	for _, g := range games.All {
		b.Run(g.Name, func(b *testing.B) {
			p, _ := g.Parse(g.Rules[0].Name, g.Rules[0].Start)
			depth, leaves := 1, uint64(0)
			for game.Perft(p, depth) < 100_000 {
				depth++
			}
			for b.Loop() {
				leaves += game.Perft(p, depth)
			}
			b.ReportMetric(float64(leaves)/b.Elapsed().Seconds(), "leaves/s")
		})
	}
}
