package e2e

import (
	"bufio"
	"fmt"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"asobiban/session/store/storetest"
)

func TestAFloodOfStreamsStopsAtTheCapInBoundedMemory(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("skipped: the server's memory is read from Linux's /proc")
	}
	const streams, beyond, mostMB = 5000, 20, 400
	server := startInstance(t, buildProgram(t), storetest.SQLite(t))
	w := newWitnessedGame(t, server.url, "chess", true)
	for range 2 { // The flood comes with a large session, which no stream may hold on to.
		w.players[0].Post("/play/chess/new", "record", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 3000))
	}
	base, _ := url.Parse(server.url)
	opening := fmt.Sprintf("GET %s/events HTTP/1.1\r\nHost: school.test\r\nCookie: %s\r\n\r\n", w.path, w.players[0].HTTP.Jar.Cookies(base)[0])
	statuses := map[int]int{}
	for range streams + beyond {
		reply, err := http.ReadResponse(bufio.NewReader(sendRaw(t, base.Host, opening)), nil) //nolint:bodyclose // The test's end closes the connection.
		if err != nil {
			t.Fatal(err)
		}
		statuses[reply.StatusCode]++
	}
	expectEqual(t, "the streams opened", statuses[http.StatusOK], streams)
	expectEqual(t, "the streams refused", statuses[http.StatusServiceUnavailable], beyond)
	w.players[0].Get(w.path).Click("e2 e4")
	expectEqual(t, "the game", w.players[1].Get(w.path).Click("e7 e5").Piece("e5"), "p")
	if peak := peakMBOf(t, server); peak > mostMB {
		t.Errorf("the server took %.0f MB", peak)
	} else {
		t.Logf("the server took %.0f MB", peak)
	}
}
