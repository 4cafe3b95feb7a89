package web_test

import (
	"net/http"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/views/locale"
)

func TestOneBrowserCannotUseUpTheRoomsOrClasses(t *testing.T) {
	server := webtest.Start(t)
	for path, c := range map[string]struct {
		most    int
		refusal string
	}{"/rooms": {200, "error.too_many_own_rooms"}, "/classes": {50, "error.too_many_own_classes"}} {
		greedy := server.Client(t)
		first := greedy.Post(path, "game", "chess").Path
		greedy.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		for range c.most - 1 {
			expect(t, path+" within the limit", greedy.Post(path, "game", "chess").Status, http.StatusSeeOther)
		}
		refused := greedy.Post(path, "game", "chess")
		expect(t, path+" beyond it", refused.Status, http.StatusUnprocessableEntity)
		expect(t, "the reason", refused.Message(), locale.English.Count(c.refusal, c.most))
		expect(t, "the first one", greedy.Get(first).Status, http.StatusOK)
		expect(t, "another browser's", strings.HasPrefix(server.Client(t).Post(path, "game", "chess").Path, path[:2]+"/"), true)
	}
}
