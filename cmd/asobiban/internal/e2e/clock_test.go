package e2e

import (
	"testing"
	"time"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

func TestAClockStandsStillWhileTheProgramIsDead(t *testing.T) {
	t.Parallel()
	const down = 8 * time.Second
	program, dsn := buildProgram(t), storetest.SQLite(t)
	before := startInstance(t, program, dsn)
	first, second := webtest.NewClient(t, before.url), webtest.NewClient(t, before.url)
	path := first.Post("/rooms", "game", "chess", "clock", "10").Path
	second.Get(path).Act("join")
	page := first.Get(path).Click("e2")

	began := time.Now()
	page.Click("e4")
	before.kill()
	time.Sleep(down)
	second.Base = startInstance(t, program, dsn).url
	shown, err := time.Parse("04:05", second.Get(path).Find("#clock-second.running .clock-text").Text())
	if err != nil {
		t.Fatal(err)
	}
	charged := 10*time.Minute - time.Duration(shown.Minute()*60+shown.Second())*time.Second
	if up := time.Since(began) - down; charged > up {
		t.Errorf("%v were charged, though the program ran for at most %v", charged, up)
	}
}
