package e2e

import (
	"net/http"
	"os/exec"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
	"asobiban/views/locale"
)

func TestPlayResumesAfterAnOutage(t *testing.T) {
	t.Parallel()
	program := buildProgram(t)
	t.Run("a full disk", func(t *testing.T) {
		if runtime.GOOS != "linux" {
			t.Skip("skipped: only Linux can limit a running process's files")
		} else if _, err := exec.LookPath("prlimit"); err != nil {
			skipWithout(t, "prlimit")
		}
		dsn := storetest.SQLite(t)
		server := startInstance(t, program, dsn)
		limitFiles := func(size string) {
			if said, err := exec.Command("prlimit", "--pid", strconv.Itoa(server.pid), "--fsize="+size+":").CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, said)
			}
		}
		sitOut(t, server, outage{begin: func() { limitFiles("0") }, end: func() { limitFiles("unlimited") }, readable: true})
		expectIntegrity(t, dsn)
	})
	t.Run("a locked file", func(t *testing.T) {
		dsn := storetest.SQLite(t)
		var unlock func()
		sitOut(t, startInstance(t, program, dsn), outage{begin: func() { unlock = storetest.Lock(t, dsn) }, end: func() { unlock() }, readable: true})
	})
	t.Run("an unreachable PostgreSQL", func(t *testing.T) {
		postgres := storetest.StartPostgres(t)
		sitOut(t, startInstance(t, program, postgres.DSN), outage{begin: postgres.Stop, end: postgres.Start})
	})
}

type outage struct {
	begin, end func()
	// readable is whether pages still open meanwhile.
	readable bool
}

// pendingMove is a knight that is selected, and about to go to f3.
type pendingMove struct {
	client *webtest.Client
	form   webtest.Form
	header http.Header
}

func (m pendingMove) send() *webtest.Page { return m.client.Send(m.form, m.header) }

// pendingMoves are of own games and rooms, each by a plain form and by htmx.
func pendingMoves(t *testing.T, server instance) (moves []pendingMove) {
	for _, header := range []http.Header{nil, webtest.AsHTMX} {
		for _, inRoom := range []bool{false, true} {
			w := newWitnessedGame(t, server.url, "chess", inRoom)
			w.players[0].Get(w.path).Click("e2 e4")
			w.players[1].Get(w.path).Click("e7 e5")
			moves = append(moves, pendingMove{w.players[0], w.players[0].Get(w.path).Click("g1").Form(webtest.Square("f3")), header})
		}
	}
	return moves
}

func sitOut(t *testing.T, server instance, o outage) {
	moves, monitor := pendingMoves(t, server), webtest.NewClient(t, server.url)
	expectBoards := func(when, knights string) {
		for _, m := range moves {
			page := m.client.Get(m.form.Action)
			expectEqual(t, m.form.Action+" "+when, page.Squares(`[data-piece="N"]`)+" "+page.Piece("e4")+page.Piece("e5"), knights+" Pp")
		}
	}
	o.begin()
	var tries sync.WaitGroup
	for _, m := range moves {
		tries.Go(func() {
			reply := m.send()
			expectEqual(t, "the status", reply.Status, http.StatusServiceUnavailable)
			expectEqual(t, "the message", reply.Message(), locale.English.Text("error.not_saved"))
			expectEqual(t, "a square in the refusal", reply.Has("[data-square]"), false)
			expectEqual(t, "a way back", reply.Has(`a.primary[href="`+m.form.Action+`"]`), m.header == nil)
		})
	}
	expectEqual(t, "the health", monitor.Get("/healthz").Status, http.StatusServiceUnavailable)
	tries.Wait()
	if o.readable {
		expectBoards("during the outage", "b1 g1")
	} else {
		expectEqual(t, "a page", moves[0].client.Get("/play/chess").Message(), locale.English.Text("error.not_loaded"))
	}

	o.end()
	for deadline := time.Now().Add(patience); monitor.Get("/healthz").Status != http.StatusOK; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the health check never recovered")
		}
	}
	expectBoards("after the outage", "b1 g1")
	for _, m := range moves {
		expectEqual(t, "f3 after the same click", m.send().Piece("f3"), "N")
	}
	expectBoards("at the end", "b1 f3")
}
