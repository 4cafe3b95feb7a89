package web_test

import (
	"net/http"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/session/store/storetest"
)

func TestAFloodOfCardsOrPastGamesStopsNoGame(t *testing.T) {
	t.Parallel()
	for table, limit := range map[string]int{"cards": 200_000, "past_games": 1_000_000} {
		t.Run(table, func(t *testing.T) {
			if limit > *mostRows {
				t.Skipf("skipped: it needs -rows %d", limit)
			}
			server := webtest.Start(t)
			regular := server.Client(t)
			winAtChess(regular)
			server.Close()
			db := storetest.Connect(t, server.DSN)
			fill := `WITH RECURSIVE n(i) AS (SELECT count(*) + 1 FROM ` + table + ` UNION ALL SELECT i + 1 FROM n WHERE i < ?)
				INSERT INTO ` + table + ` (key, data, version, expires, saved) SELECT 10000000 + i, x'00', 1, 1 << 50, 1 << 50 FROM n`
			if _, err := db.Exec(fill, limit); err != nil {
				t.Fatal(err)
			}
			server = webtest.StartOn(t, server.DSN)
			regular.Base = server.URL

			expectCard(t, "a card from before the flood", regular, 1, 1)
			for _, c := range []*webtest.Client{regular, server.Client(t)} {
				expect(t, "a game at the cap", winAtChess(c).Board("outcome"), "first")
				expect(t, "the card's page", c.Get("/me").Status, http.StatusOK)
			}
			var rows int
			if err := db.QueryRow("SELECT count(*) FROM " + table).Scan(&rows); err != nil || rows != limit {
				t.Errorf("%d rows are stored (%v)", rows, err)
			}
		})
	}
}
