package web_test

import (
	"net/http"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

// joinByDoubleClick opens a page and presses join twice. As in a browser, the
// second click cuts off the first reply, and its cookie with it.
func joinByDoubleClick(t *testing.T, server *webtest.Server, path string) *webtest.Page {
	sessions := func() (count int) {
		if err := storetest.Connect(t, server.DSN).QueryRow("SELECT count(*) FROM sessions").Scan(&count); err != nil {
			t.Fatal(err)
		}
		return count
	}
	before, c := sessions(), server.Client(t)
	door := c.Get(path)
	expect(t, "sessions after a look", sessions(), before)
	cutOff := server.Client(t)
	cutOff.HTTP.Jar, cutOff.Header["Cookie"] = nil, door.Header["Set-Cookie"]
	expect(t, "the first click", cutOff.Send(door.Form(webtest.Action("join")), nil).Status, http.StatusOK)
	return door.Act("join")
}

func TestADoubleClickOnJoinTakesOneSeatAndKeepsIt(t *testing.T) {
	server := webtest.Start(t)
	room := server.Client(t).Post("/rooms", "game", "hasami").Path
	expect(t, "seat", joinByDoubleClick(t, server, room).Board("seat"), "second")

	teacher := server.Client(t)
	class := teacher.Post("/classes", "game", "hasami").Path
	expectMessage(t, joinByDoubleClick(t, server, class), "class.wait")
	expect(t, "pupils", teacher.Get(class).Find("#roster li").Length(), 1)
}
