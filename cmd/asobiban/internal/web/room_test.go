package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

// guest is a browser that knows a room's address.
type guest struct {
	*webtest.Client
	path string
}

func (g guest) look() *webtest.Page { return g.Get(g.path) }

func (g guest) animal() string { return g.look().Find(".seat.you strong").Text() }

// fullRoom has two players and a watcher.
type fullRoom struct {
	server                 *webtest.Server
	first, second, watcher guest
}

func newFullRoom(t *testing.T, fields ...string) fullRoom {
	t.Helper()
	server := webtest.Start(t)
	maker := server.Client(t)
	path := maker.Post("/rooms", fields...).Path
	r := fullRoom{server, guest{maker, path}, guest{server.Client(t), path}, guest{server.Client(t), path}}
	r.second.look().Act("join")
	return r
}

func expectSaid(t *testing.T, page *webtest.Page, words string) {
	t.Helper()
	if !strings.Contains(page.Message(), words) {
		t.Errorf("the page says %q, want %q", page.Message(), words)
	}
}

// savesOf sums the versions of a table's rows, which grows with every write.
func savesOf(t *testing.T, server *webtest.Server, table string) (saves int) {
	t.Helper()
	if err := storetest.Connect(t, server.DSN).QueryRow("SELECT coalesce(sum(version), 0) FROM " + table).Scan(&saves); err != nil {
		t.Fatal(err)
	}
	return saves
}

func TestTheSecondToJoinSitsOppositeAndTheRestWatch(t *testing.T) {
	server := webtest.Start(t)
	made := server.Client(t).Post("/rooms", "game", "chess")
	expect(t, "the maker's seat", made.Board("seat"), "first")
	expect(t, "the code in the lobby", "/r/"+strings.ReplaceAll(made.Find("#lobby .invite-code strong").Text(), " ", ""), made.Path)

	early, late := server.Client(t).Get(made.Path), server.Client(t).Get(made.Path)
	expect(t, "the seat for merely looking", early.Board("seat"), "")
	joined := early.Act("join")
	expect(t, "the guest's seat", joined.Board("seat"), "second")
	expect(t, "the guest's top left corner", joined.Find("[data-square]").AttrOr("data-square", ""), "h1")
	expect(t, "an invitation to a full room", joined.Has(".lobby"), false)

	refused := late.Act("join")
	expectSaid(t, refused, "Both seats are taken")
	expect(t, "the third's seat", refused.Board("seat"), "")
}

func TestOnlyThePlayerWhoseTurnItIsMoves(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	move := func(g guest, from, to string) *webtest.Page {
		return g.Post(g.path, "rev", "0", "from", from, "square", to)
	}
	expectSaid(t, move(r.second, "e7", "e5"), "other player's turn")
	expectSaid(t, move(r.second, "e2", "e4"), "other player's turn")
	expectSaid(t, move(r.watcher, "e2", "e4"), "You are watching")
	expect(t, "the turn after moving for the other side", move(r.first, "e7", "e5").Board("turn"), "first")
	for _, action := range []string{"resign", "undo", "reset", "again", "start", "decline", "accept_undo"} {
		expectSaid(t, r.watcher.Post(r.watcher.path, "rev", "0", "do", action), "You are watching")
	}
	expect(t, "saves of the room", savesOf(t, r.server, "rooms"), 2)

	r.first.look().Click("e2 e4")
	for _, g := range []guest{r.first, r.second, r.watcher} {
		expect(t, "e4", g.look().Piece("e4"), "P")
	}
	expectSaid(t, r.second.look(), "from e2 to e4")
}

func TestADoubleClickInARoomMovesOnceAndAnOldPageNever(t *testing.T) {
	r := newFullRoom(t, "game", "hasami")
	form := r.first.look().Click("5i").Form(webtest.Square("5e"))
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() {
			expect(t, "a complaint about a double click", r.first.Send(form, webtest.AsHTMX).Has(".refusal"), false)
		})
	}
	clicks.Wait()
	expect(t, "saves of the room", savesOf(t, r.server, "rooms"), 3)

	r.second.look().Click("1a 1b")
	form.Values.Set("from", "4i")
	form.Values.Set("square", "4e")
	stale := r.first.Send(form, nil)
	expectMessage(t, stale, "refused.outdated")
	expect(t, "4e", stale.Piece("4e"), "")
}

func TestLookingAtARoomStoresNothingAndAMoveOnlyTheRoom(t *testing.T) {
	r := newFullRoom(t, "game", "othello", "rules", "plain")
	sessions, rooms := savesOf(t, r.server, "sessions"), savesOf(t, r.server, "rooms")
	for _, g := range []guest{r.first, r.second, r.watcher} {
		for _, below := range []string{"", "/preview?rev=0&square=f5", "/review", "/download", "/here"} {
			if page := g.Get(g.path + below); page.Status >= 300 || page.Header.Get("Set-Cookie") != "" {
				t.Errorf("%q: status %d, cookie %q", below, page.Status, page.Header.Get("Set-Cookie"))
			}
		}
	}
	r.first.look().Click("f5")
	expect(t, "saves of sessions", savesOf(t, r.server, "sessions"), sessions)
	expect(t, "saves of the room", savesOf(t, r.server, "rooms"), rooms+1)
}

func TestASeatAndItsSelectionSurviveARestart(t *testing.T) {
	r := newFullRoom(t, "game", "jungle")
	r.first.look().Click("a3 a4")
	open := r.second.look().Click("a7")
	r.server.Close()
	again := webtest.StartOn(t, r.server.DSN)
	r.first.Base, r.second.Base = again.URL, again.URL
	expect(t, "the selection", r.second.look().Squares("[data-selected]"), "a7")
	open.Click("a6")
	page := r.first.look()
	expect(t, "seat, a4 and a6", page.Board("seat")+page.Piece("a4")+page.Piece("a6"), "firstEr")
}

func TestASeatThatWasLeftGoesToSomebodyElse(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	name := r.first.animal()
	expect(t, "the seat after leaving", r.first.look().Act("leave").Board("seat"), "")
	expectSaid(t, r.second.look(), name+" left")
	expect(t, "the invitation is back", r.second.look().Has("#lobby .invitation"), true)
	expect(t, "e4", r.watcher.look().Act("join").Click("e2 e4").Piece("e4"), "P")
	expect(t, "a way back for the one who left", r.first.look().Has(webtest.Action("join")), false)
}

func TestTheMakerSwitchesHintsOffForTheRoomAlone(t *testing.T) {
	r := newFullRoom(t, "game", "othello", "rules", "plain", "hints", "off")
	expect(t, "hints", r.first.look().Squares("[data-hint]"), "")
	expect(t, "the preview's status", r.first.Get(r.first.path+"/preview?rev=0&square=f5").Status, http.StatusNoContent)
	expectSaid(t, r.first.look().Act("hint"), "Hints are off")
	expectSaid(t, r.second.Post(r.second.path, "rev", "0", "do", "allow_hints_on"), "Only the person who made")
	r.first.look().Act("sound")
	expect(t, "hints once allowed", r.first.look().Act("allow_hints").Squares("[data-hint]"), "c4 d3 e6 f5")
	expectSaid(t, r.second.look(), "Hints are allowed")
	expect(t, "hints switched off by the player", r.first.look().Act("hint").Squares("[data-hint]"), "")
}

func TestAPageWithoutScriptsReloadsOnlyWhileItWaits(t *testing.T) {
	reloads := func(page *webtest.Page) bool {
		t.Helper()
		reloading := strings.Contains(page.Body, `http-equiv="refresh"`)
		expect(t, "a frame that keeps a still page present", strings.Contains(page.Body, "/here"), !reloading)
		return reloading
	}
	r := newFullRoom(t, "game", "chess")
	expect(t, "the mover", reloads(r.first.look()), false)
	expect(t, "the opponent", reloads(r.second.look()), true)
	expect(t, "a watcher", reloads(r.watcher.look()), true)
	expect(t, "the mover, once asking", reloads(r.first.look().Act("reset")), true)
	expect(t, "the one asked", reloads(r.second.look()), false)
	r.second.look().Act("leave")
	expect(t, "the mover, alone", reloads(r.first.look()), true)
	expect(t, "the mover, alone with a piece in hand", reloads(r.first.look().Click("e2")), false)
	expect(t, "the frame's reload", r.first.Get(r.first.path+"/here").Header.Get("Refresh"), "4")
}

func TestBadClicksInARoomChangeNothing(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	for _, body := range []string{"", "rev=x&square=e2", "rev=0&square=z9", "rev=0&do=advise", "rev=0&from=zz&square=e4", "rev=0&choice=k&to=e8"} {
		values, _ := url.ParseQuery(body)
		page := r.first.Send(webtest.Form{Method: http.MethodPost, Action: r.first.path, Values: values}, nil)
		expect(t, "the status for "+body, page.Status, http.StatusBadRequest)
		expect(t, "the way back", page.Find(".problem a").AttrOr("href", ""), r.first.path)
	}
	expectSaid(t, r.first.Post(r.first.path, "rev", "0", "do", "accept_nothing"), "not waiting for an answer")
	expect(t, "saves of the room", savesOf(t, r.server, "rooms"), 2)
}

func TestAMoveThatCannotBeSavedIsNotShown(t *testing.T) {
	t.Parallel()
	r := newFullRoom(t, "game", "othello", "rules", "plain")
	page := r.first.look()
	unlock := storetest.Lock(t, r.server.DSN)
	failed := page.Patch(webtest.Square("f5"))
	expect(t, "the status", failed.Status, http.StatusServiceUnavailable)
	expectSaid(t, failed, "not saved")
	unlock()
	expect(t, "f5 after the failure", r.second.look().Piece("f5"), "")
	expect(t, "f5 after another try", page.Click("f5").Piece("f5"), "X")
}
