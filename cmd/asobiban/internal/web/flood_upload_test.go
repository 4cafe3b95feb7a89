package web_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game/transcript"
	"asobiban/session/store"
	"asobiban/session/store/storetest"
)

// stallUpload announces the largest import, sends so much of it, and falls silent.
func stallUpload(t *testing.T, server *webtest.Server, sent int) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	fmt.Fprintf(conn, "POST /play/chess/new HTTP/1.1\r\nHost: school.test\r\nExpect: 100-continue\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n", 3*transcript.MaxBytes)
	if line, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(line, "100 Continue") {
		t.Fatalf("the server does not read the upload: %q (%v)", line, err)
	}
	if _, err := conn.Write(make([]byte, sent)); err != nil {
		t.Fatal(err)
	}
	return conn
}

var commentedGame = "1. e4 {" + strings.Repeat("x", 100<<10) + "}"

func TestSendersThatOnlyAnnounceLargeBodiesKeepNobodyOut(t *testing.T) {
	server := webtest.Start(t)
	for range 20 {
		stallUpload(t, server, 1000)
	}
	expect(t, "the import", upload(server.Client(t), "chess", "game.pgn", commentedGame).Piece("e4"), "P")
}

func TestWhileUploadsFillTheirBudgetOnlyLargeImportsAreRefused(t *testing.T) {
	server := webtest.Start(t)
	c := server.Client(t)
	// The server takes a moment to read what was sent, and to see a sender go.
	importUntil := func(status int) (page *webtest.Page) {
		for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			if page = upload(c, "chess", "game.pgn", commentedGame); page.Status == status {
				return page
			}
		}
		t.Fatalf("imports still get %d, want %d", page.Status, status)
		return nil
	}
	first := stallUpload(t, server, 3*transcript.MaxBytes-1)
	stallUpload(t, server, 3*transcript.MaxBytes-1)
	time.Sleep(time.Second) // An import now could take the last of the budget from them.
	expectMessage(t, importUntil(http.StatusServiceUnavailable), "error.crowded")
	expect(t, "a small import and a move", c.Post("/play/chess/new", "record", "1. d4").Click("d7 d5").Piece("d5"), "p")
	_ = first.Close()
	importUntil(http.StatusOK)
}

func TestABodyOfUnstatedLengthIsCutOffAtTheLimit(t *testing.T) {
	c := newVisitor(t)
	for path, kB := range map[string]int{"/play/chess": 16, "/rooms": 16, "/play/chess/new": 3*transcript.MaxBytes>>10 + 16} {
		chunked := io.MultiReader(strings.NewReader(strings.Repeat("x", kB<<10+1)))
		page := c.Do(http.MethodPost, path, chunked, http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
		expect(t, path, page.Status, http.StatusRequestEntityTooLarge)
		expectSaid(t, page, "The limit is")
	}
}

func TestARefusalDoesNotRepeatAHugeField(t *testing.T) {
	c := newVisitor(t)
	for _, field := range []string{"record", "position", "rules", "opponent", "side"} {
		page := c.Post("/play/chess/new", field, strings.Repeat(`"`, 1<<20))
		if page.Status/100 != 4 || page.Message() == "" || len(page.Body) > 64<<10 {
			t.Errorf("%s: got %d with %d bytes, saying %.80q", field, page.Status, len(page.Body), page.Message())
		}
	}
}

func TestTheLongestGamesAndThoseSetAsideFitInOneSession(t *testing.T) {
	server := webtest.Start(t)
	c := server.Client(t)
	for _, opening := range []string{"e4 e5", "d4 d5"} {
		page := c.Post("/play/chess/new", "record", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2999)+"a3 a6 "+opening)
		expect(t, "the last of 12,000 plies", page.Piece(opening[3:]), "p")
	}
	var size int
	if err := storetest.Connect(t, server.DSN).QueryRow("SELECT length(data) FROM sessions").Scan(&size); err != nil {
		t.Fatal(err)
	}
	// The other games end by their quiet plies: at most so many before each capture.
	const otherPlies, bytesPerPly, headers = 17*100 + 16*200 + 128, 3, 4 << 10
	if size < 2*12_000*bytesPerPly || size+2*otherPlies*bytesPerPly+headers > store.MaxRowBytes {
		t.Errorf("two games of chess take %d of %d bytes", size, store.MaxRowBytes)
	}
	expect(t, "the game set aside", c.Get("/play/chess").Act("restore").Click("g1 f3").Piece("e5"), "p")
}
