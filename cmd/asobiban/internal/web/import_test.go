package web_test

import (
	"net/http"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
)

// paste sends a record through the import page's form.
func paste(c *webtest.Client, gameName, record string) *webtest.Page {
	form := c.Get("/play/" + gameName + "/record").Form("form.card button")
	form.Values.Set("record", record)
	return c.Send(form, nil)
}

func TestAnImportGainsNoMoveAndKeepsTheOpponent(t *testing.T) {
	c := newVisitor(t)
	c.Post("/play/chess/new", "opponent", "1")
	page := paste(c, "chess", "1. e4")
	expect(t, "turn", page.Board("turn"), "second")
	expect(t, "after her move and the reply", page.Click("e7 e5").Board("turn"), "second")
}

func TestTwoImportsLeaveHerOwnGameToComeBackTo(t *testing.T) {
	c := newVisitor(t)
	c.Get("/play/chess").Click("a2 a3")
	paste(c, "chess", "1. e4 e5")
	page := paste(c, "chess", "1. d4 d5").Press(`[value="restore"]`)
	expect(t, "her game", page.Piece("a3")+page.Piece("e4"), "P")
}

func TestABadGameOfAFileLeavesTheListAndBackFindsIt(t *testing.T) {
	list := paste(newVisitor(t), "chess", "1. e4 e4\n\n1. d4 d5")
	expect(t, "kept for Back", strings.Contains(list.Header.Get("Cache-Control"), "no-store"), false)
	page := list.Press(`[name="pick"][value="1"]`)
	expect(t, "status", page.Status, http.StatusUnprocessableEntity)
	expect(t, page.Message(), strings.Contains(page.Message(), "1... e4"), true)
	expect(t, "the other game", page.Press(`[name="pick"][value="2"]`).Piece("d5"), "p")
}

func TestARecordedResultStaysInTheDownloadUntilPlayGoesOn(t *testing.T) {
	c := newVisitor(t)
	page := paste(c, "hasami", "[Variant \"short\"]\n5i5e 4a4e 1-0")
	expect(t, "the board", page.Board("outcome"), "ongoing")
	file := c.Get("/play/hasami/download").Body
	expect(t, file, strings.Contains(file, "[Variant \"short\"]\n[Result \"1-0\"]"), true)
	page.Click("1i 1h")
	expect(t, "after a move", strings.Contains(c.Get("/play/hasami/download").Body, "Result"), false)
}

func TestARecordOfAnotherGameIsNamed(t *testing.T) {
	message := paste(newVisitor(t), "hasami", "1. e4 e5 2. Nf3").Message()
	expect(t, message, strings.Contains(message, "record of Chess"), true)
}
