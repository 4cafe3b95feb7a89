package web_test

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

var mostRows = flag.Int("rows", 10_000, "flood only the tables whose cap is at most this")

func TestAFloodStopsAtTheCapAndGamesGoOn(t *testing.T) {
	t.Parallel()
	for _, kind := range []struct {
		table, path, refusal string
		limit                int
	}{
		{"sessions", "/play/chess/new", "error.crowded", 200_000},
		{"rooms", "/rooms", "error.too_many_rooms", 100_000},
		{"classes", "/classes", "error.too_many_classes", 10_000},
	} {
		t.Run(kind.table, func(t *testing.T) {
			if kind.limit > *mostRows {
				t.Skipf("skipped: it needs -rows %d", kind.limit)
			}
			const places, flood = 10, 50
			r := newFullRoom(t, "game", "chess")
			r.server.Close()
			db := storetest.Connect(t, r.server.DSN)
			fill := `WITH RECURSIVE n(i) AS (SELECT count(*) + 1 FROM ` + kind.table + ` UNION ALL SELECT i + 1 FROM n WHERE i < ?)
				INSERT INTO ` + kind.table + ` (key, data, version, expires, saved) SELECT 1000000 + i, x'00', 1, 1 << 50, 1 << 50 FROM n`
			if _, err := db.Exec(fill, kind.limit-places); err != nil {
				t.Fatal(err)
			}
			server := webtest.StartOn(t, r.server.DSN)
			r.first.Base, r.second.Base = server.URL, server.URL

			var admitted atomic.Int32
			var strangers sync.WaitGroup
			for range flood {
				strangers.Go(func() {
					if page := server.Client(t).Post(kind.path, "game", "chess"); page.Status == http.StatusOK {
						admitted.Add(1)
					} else {
						expect(t, "the status", page.Status, http.StatusServiceUnavailable)
						expectMessage(t, page, kind.refusal)
					}
				})
			}
			expect(t, "a move during the flood", r.first.look().Click("e2 e4").Piece("e4"), "P")
			strangers.Wait()
			expect(t, "those admitted", admitted.Load(), places)
			expect(t, "a move at the cap", r.second.look().Click("e7 e5").Piece("e5"), "p")
			expect(t, "an own game at the cap", r.first.Get("/").Click("5i 5e").Piece("5e"), "P")
			expect(t, "the health", r.first.Get("/healthz").Status, http.StatusOK)
			var rows int
			if err := db.QueryRow("SELECT count(*) FROM " + kind.table).Scan(&rows); err != nil || rows != kind.limit {
				t.Errorf("%d rows are stored (%v)", rows, err)
			}
		})
	}
}

func TestOneBrowsersFloodIsRefusedInsteadOfQueued(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t)
	c := server.Client(t)
	form := c.Get("/").Click("5i").Form(webtest.Square("5e"))
	unlock := sync.OnceFunc(storetest.Lock(t, server.DSN)) // The first click waits, and the rest behind it.
	var refused atomic.Int32
	var clicks sync.WaitGroup
	for range 40 {
		clicks.Go(func() {
			if page := c.Send(form, webtest.AsHTMX); page.Status == http.StatusTooManyRequests {
				expectMessage(t, page, "error.not_saved")
				refused.Add(1)
				unlock()
			}
		})
	}
	clicks.Wait()
	expect(t, "any refused", refused.Load() > 0, true)
	expect(t, "the move, made once", c.Get("/").Piece("5e")+c.Get("/").Act("undo").Piece("5i"), "PP")
}

func TestACrowdAskingForAdviceIsAnsweredAndSoIsAGameAgainstTheComputer(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t)
	var crowd sync.WaitGroup
	for range 100 {
		crowd.Go(func() {
			expect(t, "advice", server.Client(t).Post("/play/chess", "rev", "0", "do", "advise").Has("[data-selected]"), true)
		})
	}
	page := server.Client(t).Post("/play/chess/new", "opponent", "3").Click("e2 e4")
	expect(t, "the move and the turn", page.Piece("e4")+page.Board("turn"), "Pfirst")
	crowd.Wait()
}

// stalledReader takes no byte of its reply until it is let go.
type stalledReader struct {
	*httptest.ResponseRecorder
	reached chan<- struct{}
	letGo   <-chan struct{}
}

func (r stalledReader) Write(b []byte) (int, error) {
	r.reached <- struct{}{}
	<-r.letGo
	return len(b), nil
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAReaderThatStallsHoldsLittleMoreThanItsPage(t *testing.T) {
	const readers, most = 100, 100 << 10
	server := webtest.Start(t)
	server.Client(t).Get("/") // The first page builds what all share.
	reached, before := make(chan struct{}), liveHeap()
	for range readers {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.Header.Set("Accept-Encoding", "gzip")
		go server.Handler.ServeHTTP(stalledReader{httptest.NewRecorder(), reached, t.Context().Done()}, request)
		<-reached
	}
	if each := (liveHeap() - before) / readers; each > most {
		t.Errorf("each holds %d KB", each>>10)
	} else {
		t.Logf("each holds %d KB", each>>10)
	}
}
