package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game"
	"asobiban/session/store"
)

func wayBack(page *webtest.Page) string { return page.Find("a[data-return]").AttrOr("href", "") }

// frame opens the frame through which a page without scripts hears of news. Its markup is text inside <noscript>.
func (g guest) frame(t *testing.T, page *webtest.Page) *webtest.Page {
	t.Helper()
	_, rest, found := strings.Cut(page.Body, `<iframe class="news-frame" src="`)
	if !found {
		t.Fatalf("%s has no frame for news", page.Path)
	}
	src, _, _ := strings.Cut(rest, `"`)
	return g.Get(src)
}

func TestASeatHasAWayBackFromEveryOtherPage(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	for _, path := range []string{"/", "/play/jungle", "/rules/chess", "/together", "/play/chess/record", "/nowhere", r.first.path + "/review"} {
		expect(t, "the maker's from "+path, wayBack(r.first.Get(path)), r.first.path)
		expect(t, "the guest's from "+path, wayBack(r.second.Get(path)), r.first.path)
		expect(t, "a watcher's from "+path, wayBack(r.watcher.Get(path)), "")
	}
	expect(t, "from the room itself", wayBack(r.first.look()), "")
	r.second.look().Act("leave")
	expect(t, "after leaving", wayBack(r.second.Get("/")), "")
}

func TestAReviewHearsOfARematchWithOrWithoutAScript(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	r.first.look().Click("e2 e4").Act("resign")
	review := r.second.Get(r.second.path + "/review")
	poll := func() *webtest.Page {
		return r.second.Do(http.MethodGet, review.Find("[data-return] [hx-get]").AttrOr("hx-get", ""), nil, webtest.AsHTMX)
	}
	expect(t, "a poll with no news", poll().Status, http.StatusNoContent)
	expect(t, "a frame with no news", r.second.frame(t, review).Has("[role=alert]"), false)
	r.first.look().Act("again")
	question := r.first.animal() + " asks to play again"
	expect(t, "the poll's news", strings.Contains(poll().Find("#room-news").Text(), question), true)
	expect(t, "the frame's news", strings.Contains(r.second.frame(t, review).Find("a").Text(), question), true)
}

func TestRecordsInARoomMeansTheRoomsGame(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	page := r.first.look().Click("e2 e4")
	for _, from := range []*webtest.Page{page, r.first.Get(r.first.path + "/review")} {
		records := r.first.Get(from.Find(`header a[href$="/record"]`).AttrOr("href", ""))
		expect(t, "the move is in the file", strings.Contains(r.first.Get(records.Find("a[download]").AttrOr("href", "")).Body, "1. e4"), true)
	}
}

func TestWithoutAScriptThePlayerOnTurnMissesNoQuestionAndNoResignation(t *testing.T) {
	r := newFullRoom(t, "game", "othello", "rules", "plain")
	r.first.look().Click("f5")
	thinking := r.second.look()
	r.first.look().Act("undo")
	expect(t, "the frame tells", strings.Contains(r.second.frame(t, thinking).Text(), "asks to take a move back"), true)
	moved := thinking.Click("f6")
	expect(t, "the move and the question", [2]any{moved.Piece("f6"), moved.Has(agree)}, [2]any{"O", true})
	moved.Press(disagree)

	thinking = r.first.look()
	r.second.look().Act("resign")
	expect(t, "the frame tells", strings.Contains(r.first.frame(t, thinking).Text(), "resigned"), true)
}

func TestAMoveAnswersAQuestionThatWasShown(t *testing.T) {
	r := newFullRoom(t, "game", "othello", "rules", "plain")
	r.first.look().Click("f5").Act("undo")
	expect(t, "the question", r.second.look().Click("f6").Has(agree), false)
}

func TestWithoutAScriptAConfirmationStaysOpen(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	waiting, link := r.second.look(), r.second.path+"?open=resign"
	expect(t, "the waiting page reloads, and has the link", strings.Contains(waiting.Body, "http-equiv") && strings.Contains(waiting.Body, link), true)
	open := r.second.Get(link)
	expect(t, "the open page reloads", strings.Contains(open.Body, "http-equiv"), false)
	expect(t, "the outcome", open.Press(".unfolded "+webtest.Action("resign")).Board("outcome"), "first")
}

func TestAPlainFormComesBackToItsSquareUnlessThatIsATrap(t *testing.T) {
	c := newVisitor(t)
	chess, traps := c.Get("/play/chess"), c.Get("/play/othello").Act("start")
	c.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	expect(t, "chess", chess.Click("e2").Header.Get("Location"), "/play/chess#se2")
	expect(t, "a trap", traps.Click("a1").Header.Get("Location"), "/play/othello#board")
}

func TestTheCodeBoxTakesTheLinkAndAFullStop(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	for _, typed := range []string{r.first.look().Find(".invite-link a").AttrOr("href", ""), strings.TrimPrefix(r.first.path, "/r/") + "。"} {
		expect(t, typed, r.watcher.Get("/together?code="+url.QueryEscape(typed)).Path, r.first.path)
	}
}

func TestASeatInUseCannotBeFreed(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	expect(t, "the button", r.watcher.look().Has(webtest.Action("free")), false)
	expectSaid(t, r.watcher.Post(r.watcher.path, "rev", "0", "do", "free_second"), "still in use")
}

func TestAChildOnAnotherPCFreesAnAbandonedSeatAndGoesOn(t *testing.T) {
	server := webtest.Start(t)
	// A room of format 1 has no date, so its cat and its dog are long gone.
	record, _ := game.Record{Game: "chess", Rules: "standard", Moves: []game.Move{game.NewMove(52, 36)}}.MarshalBinary()
	const fields = "\x01" + "\x01a\x00\x00" + "\x01b\x01\x00" + "\x01a\x00\x01\x00\x01\x00" + "\x00\x00\x03\x00\x00"
	row := store.Row{Data: append(append([]byte(fields), byte(len(record))), record...), Expires: time.Now().Add(time.Hour)}
	expect(t, "storing the room", server.Store.Save(t.Context(), store.Rooms, "CDFH2345", row), nil)

	page := server.Client(t).Get("/r/CDFH2345")
	expect(t, "the button", page.Find("#do-free_second").Text(), "Free Dog's seat")
	page = page.Press("#do-free_second").Act("join").Click("e7 e5")
	expect(t, "the seat and the game", page.Board("seat")+" "+page.Piece("e4")+page.Piece("e5"), "second Pp")
}

func TestANewcomerAtAFinishedGameHasNotWon(t *testing.T) {
	r := newFullRoom(t, "game", "chess")
	r.first.look().Act("resign")
	r.second.look().Act("leave")
	joined := r.watcher.look().Act("join")
	expect(t, "the seat", joined.Board("seat"), "second")
	expect(t, "the verdict", strings.Contains(joined.Text(), "You win"), false)
}
