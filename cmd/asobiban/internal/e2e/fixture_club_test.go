package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

// clubRounds is enough for the first ones to move to the class's history.
const clubRounds = 22

// playInAClub plays one meeting, in which the cat wins every game. It ends the
// meeting, which would otherwise end by itself as the fixture ages.
func playInAClub(teacher, cat, dog *webtest.Client) (path string) {
	path = teacher.Post("/classes", "game", "othello", "rules", "plain").Path
	cat.Get(path).Act("join")
	dog.Get(path).Act("join")
	for range clubRounds {
		playARound(path, teacher, cat, dog)
	}
	teacher.Get(path).Act("adjourn")
	return path
}

func playARound(path string, teacher, winner, loser *webtest.Client) {
	teacher.Get(path).Act("pair")
	for _, pupil := range []*webtest.Client{winner, loser} {
		if page := pupil.Get(path); page.Board("seat") == "first" {
			page.Click("f5")
		}
	}
	loser.Get(path).Act("resign")
}

// resumeClub holds the next meeting on two new devices.
func resumeClub(t *testing.T, path string, teacher, cat, dog *webtest.Client) {
	teacher.Get(path).Act("today")
	for _, pupil := range []*webtest.Client{cat, dog} {
		pupil.Get(path).Press("[data-pupil]:not([aria-disabled=true], [disabled])")
	}
	playARound(path, teacher, dog, cat)
	standings := teacher.Get(path + "/standings.csv").Body
	for _, results := range []string{fmt.Sprintf(",%d,0,1,", clubRounds), fmt.Sprintf(",1,0,%d,", clubRounds)} {
		expectEqual(t, results+" in "+standings, strings.Count(standings, results), 1)
	}
}

// fillACard earns a stamp by one game, has that reviewed, and gives the code that carries the card.
func fillACard(t *testing.T, c *webtest.Client, dsn string) (code string) {
	c.Post("/play/chess/new", "opponent", "1", "position", mateInOne).Click("a1 a8")
	coach := strings.TrimSuffix(c.Get("/me").Find("[data-past-game]").AttrOr("href", ""), "/review") + "/coach"
	db := storetest.Connect(t, dsn)
	for kept, deadline := 0, time.Now().Add(patience); kept == 0; time.Sleep(50 * time.Millisecond) {
		c.Get(coach)
		if err := db.QueryRow("SELECT count(*) FROM reviews").Scan(&kept); err != nil || time.Now().After(deadline) {
			t.Fatalf("no review was kept (%v)", err)
		}
	}
	return c.Get("/me").Press(`[action="/me/code"] button`).Find("[data-code]").Text()
}

const mateInOne = "6k1/5ppp/8/8/8/8/8/R3K3 w"

func resumeCard(t *testing.T, code string, owner, elsewhere *webtest.Client) {
	elsewhere.Get("/me/open?code=" + url.QueryEscape(code)).Press("main form button")
	for _, c := range []*webtest.Client{owner, elsewhere} {
		card := c.Get("/me")
		expectEqual(t, "the stamp", card.Find("[data-stamp]").AttrOr("data-stamp", ""), "chess-helped-chick")
		expectEqual(t, "the past game's last move", c.Get(card.Find("[data-past-game]").AttrOr("href", "")).Piece("a8"), "R")
	}
	owner.Post("/play/chess/new", "opponent", "1", "position", mateInOne).Click("a1 a8")
	expectEqual(t, "the past games after one more", elsewhere.Get("/me").Find("[data-past-game]").Length(), 2)
}
