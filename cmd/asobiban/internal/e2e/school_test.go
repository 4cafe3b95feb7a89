package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"asobiban/game"
	"asobiban/session/store/storetest"
)

var schoolTime = flag.Duration("school", time.Minute, "how long each of BenchmarkSchool's two schools plays")

// turnTime is between two moves in a room, so each player moves every 3 s.
const turnTime = 1500 * time.Millisecond

// BenchmarkSchool has 100 and then 1,000 players play Hasami Shogi in rooms of
// the real program, with hints on. A move is four requests: the selection, the
// move, and each player's patch. The players share the cores with the server.
func BenchmarkSchool(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("skipped: the server's memory and time are read from Linux's /proc")
	}
	program := buildProgram(b)
	small, large := runSchool(b, program, 100), runSchool(b, program, 1000)
	b.ReportMetric(0, "ns/op")
	for size, s := range map[string]schoolDay{"100": small, "1000": large} {
		b.ReportMetric(s.movesPerSecond, "moves/s@"+size)
		b.ReportMetric(s.peakMB, "peak-MB@"+size)
		b.ReportMetric(s.p99.Seconds()*1e3, "p99-ms@"+size)
		b.ReportMetric(s.cpuPerMove.Seconds()*1e6, "cpu-µs/move@"+size)
	}
	ratio := large.cpuPerMove.Seconds() / small.cpuPerMove.Seconds()
	b.ReportMetric(ratio, "cpu@1000/cpu@100")
	if large.peakMB > 150 || ratio > 2 {
		b.Errorf("%.0f MB and a ratio of %.2f, where the targets are 150 and 2", large.peakMB, ratio)
	}
}

type schoolDay struct {
	movesPerSecond, peakMB float64
	// p99 is from sending a move to the opponent's event.
	p99, cpuPerMove time.Duration
}

func runSchool(b *testing.B, program string, players int) schoolDay {
	server := startInstance(b, program, storetest.SQLite(b))
	defer server.kill()
	ctx, goHome := context.WithCancel(b.Context())
	defer goHome()
	rooms := make([]*liveRoom, players/2)
	for i := range rooms {
		rooms[i] = openLiveRoom(ctx, b, server)
	}

	var playing sync.WaitGroup
	start, cpuBefore := time.Now(), cpuTimeOf(b, server)
	for i, room := range rooms {
		playing.Go(func() {
			rng := rand.New(rand.NewPCG(uint64(i), 0))
			// Rooms begin at random moments, so moves bunch as people's do.
			for due := time.Duration(rng.Int64N(int64(turnTime))); due < *schoolTime && !room.told.Outcome().Over(); due += turnTime {
				time.Sleep(time.Until(start.Add(due)))
				if err := room.move(ctx, rng); err != nil {
					b.Errorf("%s, ply %d: %v", room.path, room.told.Plies(), err)
					return
				}
			}
		})
	}
	playing.Wait()
	took, cpu, peak := time.Since(start), cpuTimeOf(b, server)-cpuBefore, peakMBOf(b, server)

	var delays []time.Duration
	for _, room := range rooms {
		if delays = append(delays, room.delays...); !room.isStoredAt(server) {
			b.Errorf("%s does not hold its %d moves", room.path, room.told.Plies())
		}
	}
	if b.Failed() {
		b.FailNow()
	}
	slices.Sort(delays)
	return schoolDay{float64(len(delays)) / took.Seconds(), peak, delays[len(delays)*99/100], cpu / time.Duration(len(delays))}
}

type liveRoom struct {
	*witnessedGame
	live   [2]*livePlayer
	delays []time.Duration
}

func openLiveRoom(ctx context.Context, b *testing.B, server instance) *liveRoom {
	room := &liveRoom{witnessedGame: newWitnessedGame(b, server.url, "hasami", true)}
	for side, seated := range room.players {
		room.live[side] = newLivePlayer(server.url+room.path, seated.HTTP.Jar)
		go room.live[side].listen(ctx)
		if _, err := room.live[side].await(0, time.Time{}); err != nil {
			b.Fatal(err)
		}
	}
	return room
}

// move makes a random move, and waits until both players have heard of it.
func (r *liveRoom) move(ctx context.Context, rng *rand.Rand) error {
	g, moves := r.told.Game(), r.told.View(game.Nobody).Moves(nil)
	move, mover, opponent := moves[rng.IntN(len(moves))], r.live[r.told.Turn()], r.live[r.told.Turn().Other()]
	if _, err := mover.ask(ctx, g.SquareName(move.From())); err != nil {
		return err
	}
	sent := time.Now()
	revision, err := mover.ask(ctx, g.SquareName(move.To()))
	if err = errors.Join(err, r.told.Play(move)); err != nil {
		return err
	} else if revision != r.told.Plies() {
		return fmt.Errorf("the move led to revision %d", revision)
	}
	heard, err := opponent.await(revision, sent)
	if r.delays = append(r.delays, heard.Sub(sent)); err == nil {
		_, err = mover.await(revision, sent)
	}
	return err
}

func procFile(t testing.TB, server instance, name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", server.pid, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// cpuTimeOf adds the user and system time, which Linux gives in hundredths of a second.
func cpuTimeOf(t testing.TB, server instance) time.Duration {
	fields := strings.Fields(procFile(t, server, "stat"))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// peakMBOf gives the most resident memory so far.
func peakMBOf(t testing.TB, server instance) float64 {
	kB, _ := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(procFile(t, server, "status"))[1], 64)
	return kB * 1024 / 1e6
}
