package web_test

import (
	"bytes"

	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game"
)

// scriptedMove is the two requests that htmx sends for a move. Every browser
// that plays the same moves sends the same, so they are recorded once.
type scriptedMove struct {
	// selecting is nil where pieces are placed.
	selecting, moving []byte
}

// randomGame gives a seeded game that is still going on after so many plies.
func randomGame(t testing.TB, g *game.Game, rules string, plies int) []game.Move {
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, err := game.New(g, rules, "")
		if err != nil {
			t.Fatal(err)
		}
		var played []game.Move
		for len(played) < plies && !m.Outcome().Over() {
			legal := m.View(game.Nobody).Moves(nil)
			if move := legal[rng.IntN(len(legal))]; move.Choice() == 0 || rng.IntN(50) == 0 {
				played = append(played, move)
				_ = m.Play(move)
			}
		}
		if !m.Outcome().Over() && !slices.ContainsFunc(played, func(m game.Move) bool { return m.Choice() != 0 }) {
			return played
		}
	}
	t.Fatalf("no random %s game lasts %d plies", g.Name, plies)
	return nil
}

// recordScript plays a game in Japanese with hints on, as a first visitor would.
func recordScript(t testing.TB, server *webtest.Server, g *game.Game, rules string, plies int) []scriptedMove {
	c := server.Client(t)
	c.Header.Set("Accept-Language", "ja")
	page := c.Post("/play/"+g.Name+"/new", "rules", rules)
	click := func(sq game.Square) []byte {
		if sq == game.NoSquare {
			return nil
		}
		form := page.Form(webtest.Square(g.SquareName(sq)))
		page = c.Send(form, nil)
		return []byte(form.Values.Encode())
	}
	var script []scriptedMove
	for _, move := range randomGame(t, g, rules, plies) {
		script = append(script, scriptedMove{click(move.From()), click(move.To())})
	}
	return script
}

// scriptedPlayer sends a script's requests in a session of its own.
type scriptedPlayer struct {
	url, cookie string
}

func newScriptedPlayer(t testing.TB, server *webtest.Server, g *game.Game, rules string) scriptedPlayer {
	p := scriptedPlayer{url: server.URL + "/play/" + g.Name}
	starting := p.request([]byte("rules=" + rules))
	starting.URL.Path += "/new"
	cookie, err := http.ParseSetCookie(serveDirectly(t, server, starting).Header().Get("Set-Cookie"))
	if err != nil {
		t.Fatal(err)
	}
	p.cookie = cookie.Name + "=" + cookie.Value
	return p
}

func (p scriptedPlayer) request(body []byte) *http.Request {
	r, _ := http.NewRequest(http.MethodPost, p.url, bytes.NewReader(body))
	r.Header = http.Header{
		"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"},
		"Accept-Encoding": {"gzip, deflate"}, "Accept-Language": {"ja,en-US;q=0.9,en;q=0.8"}, "Cookie": {p.cookie},
	}
	return r
}

func serveDirectly(t testing.TB, server *webtest.Server, r *http.Request) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	server.Handler.ServeHTTP(reply, r)
	if reply.Code != http.StatusOK {
		t.Fatalf("%s: status %d", r.URL.Path, reply.Code)
	}
	return reply
}

// expectRevision proves that every move counted: an outdated one would not have.
func (p scriptedPlayer) expectRevision(t testing.TB, server *webtest.Server, want int) {
	c := server.Client(t)
	c.Base, c.Header["Cookie"] = p.url, []string{p.cookie}
	if got := c.Get("").Find(`[name="rev"]`).AttrOr("value", ""); got != strconv.Itoa(want) {
		t.Fatalf("the game is at revision %s, want %d", got, want)
	}
}
