package chess

import (
	"bytes"
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"asobiban/game"
	"asobiban/game/internal/datatest"
)

var wholeSuite = flag.Bool("long", false, "count perftsuite.epd to every depth")

var startCounts = []uint64{1, 20, 400, 8902, 197281, 4865609, 119060324}

func mustParse(t testing.TB, rules, fen string) *position {
	t.Helper()
	p, err := parse(rules, fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p.(*position)
}

func TestTheStartPositionHasTheKnownMoveCounts(t *testing.T) {
	for depth, want := range startCounts {
		if depth > 5 && !*wholeSuite {
			break
		}
		if got := game.Perft(mustParse(t, "standard", startFEN), depth); got != want {
			t.Errorf("depth %d: %d leaves, want %d", depth, got, want)
		}
	}
}

func TestThePublicPerftSuiteAgrees(t *testing.T) {
	const quickLeaves = 200_000
	for line := range strings.Lines(datatest.Read(t, "chess/perftsuite.epd")) {
		fields := strings.Split(line, ";")
		p := mustParse(t, "standard", fields[0])
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%q: %v", field, err)
			}
			if want > quickLeaves && !*wholeSuite {
				continue
			}
			if got := game.Perft(p, depth); got != want {
				t.Errorf("%s, depth %d: %d leaves, want %d", fields[0], depth, got, want)
			}
		}
	}
}

func TestPerftAllocatesOnlyItsMoveList(t *testing.T) {
	p := mustParse(t, "standard", kiwipete)
	if got := testing.AllocsPerRun(20, func() { p.Perft(3) }); got > 1 {
		t.Errorf("%v allocations", got)
	}
}

// BenchmarkPerftAgainstStockfish reports our speed as a multiple of Stockfish's.
// Both sides are timed in turn, and Stockfish's start-up is taken off its time.
func BenchmarkPerftAgainstStockfish(b *testing.B) {
	const depth = 6
	path, err := exec.LookPath("stockfish")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/stockfish"); err != nil {
			b.Skip("stockfish is not installed")
		}
	}
	stockfish := func(depth int) time.Duration {
		cmd := exec.Command(path)
		cmd.Stdin = strings.NewReader(fmt.Sprintf("position startpos\ngo perft %d\nquit\n", depth))
		began := time.Now()
		out, err := cmd.Output()
		if err != nil || !bytes.Contains(out, fmt.Appendf(nil, "Nodes searched: %d\n", startCounts[depth])) {
			b.Fatalf("stockfish: %v\n%s", err, out)
		}
		return time.Since(began)
	}
	var ours, theirs time.Duration
	var leaves float64
	for b.Loop() {
		began := time.Now()
		if got := game.Perft(mustParse(b, "standard", startFEN), depth); got != startCounts[depth] {
			b.Fatalf("%d leaves, want %d", got, startCounts[depth])
		}
		ours += time.Since(began)
		theirs += stockfish(depth) - stockfish(1)
		leaves += float64(startCounts[depth])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(leaves/1e6/ours.Seconds(), "Mleaves/s")
	b.ReportMetric(leaves/1e6/theirs.Seconds(), "stockfish-Mleaves/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-stockfish")
}
