package web_test

import (
	"fmt"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

// failAfterOneSave lets the one row of a table be saved once more, until it is mended.
func failAfterOneSave(t *testing.T, server *webtest.Server, table string) (mend func()) {
	db := storetest.Connect(t, server.DSN)
	run := func(statement string) {
		if _, err := db.Exec(statement); err != nil {
			t.Fatal(err)
		}
	}
	run(fmt.Sprintf("CREATE TRIGGER failing BEFORE UPDATE ON %s WHEN old.version > %d BEGIN SELECT raise(FAIL, 'no space'); END", table, savesOf(t, server, table)))
	return func() { run("DROP TRIGGER failing") }
}

func TestAMoveIsNotCalledUnsavedWhenOnlyTheComputersReplyIs(t *testing.T) {
	server := webtest.Start(t)
	page := server.Client(t).Post("/play/othello/new", "rules", "plain", "opponent", "1")
	mend := failAfterOneSave(t, server, "sessions")
	page = page.Click("f5")
	expect(t, "the move and the turn", page.Piece("f5")+page.Board("turn"), "Xsecond")
	expectMessage(t, page.Press("#do-think"), "error.not_saved")
	mend()
	expect(t, "the turn after the reply", page.Press("#do-think").Board("turn"), "first")
}

func TestAPupilsMoveIsNotCalledUnsavedWhenOnlyTheComputersReplyIs(t *testing.T) {
	c := pairedClass(t, 1)
	page := c.pupils[0].look()
	stones := page.Find("[data-piece]").Length()
	mend := failAfterOneSave(t, c.server, "rooms")
	expectMessage(t, page.Press("[data-placeable]"), "error.not_loaded")
	mend()
	expect(t, "the stones after the reply", c.pupils[0].look().Find("[data-piece]").Length(), stones+2)
}
