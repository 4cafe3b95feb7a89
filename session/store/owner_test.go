package store

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"asobiban/session/internal/want"
)

func owned(owner string) Row {
	return Row{Data: []byte("game"), Expires: time.Now().Add(time.Hour), Owner: owner}
}

// wantListed checks an owner's keys, in order, and their count.
func wantListed(t *testing.T, s *Store, kind Kind, owner string, keys ...string) {
	t.Helper()
	entries, err := s.List(t.Context(), kind, owner, 1000)
	want.Err(t, err, nil)
	count, err := s.Count(t.Context(), kind, owner)
	want.Err(t, err, nil)
	var got []string
	for _, e := range entries {
		got = append(got, e.Key)
	}
	if strings.Join(got, " ") != strings.Join(keys, " ") || count != len(keys) {
		t.Fatalf("%q owns %v, counted as %d; want %v", owner, got, count, keys)
	}
}

func keepsOwnersApart(t *testing.T, dsn string) {
	s, ctx := open(t, dsn), t.Context()
	for _, r := range [][2]string{{"b", "ann"}, {"x", "ben"}, {"c", "ann"}, {"a", "ann"}, {"y", ""}} {
		want.Err(t, s.Save(ctx, Rounds, r[0], owned(r[1])), nil)
	}
	want.Err(t, s.Save(ctx, Rounds, "b", row("changed", 1)), nil) // It keeps its owner and its place.
	want.Err(t, s.Save(ctx, Rounds, "expired", Row{Owner: "ann", Expires: time.Now().Add(-time.Second)}), nil)
	want.Err(t, s.Save(ctx, Rounds, "z", owned("a\x00b")), errKey)
	wantListed(t, s, Rounds, "ann", "a", "c", "b")
	wantListed(t, s, Rounds, "")
	wantListed(t, s, Rounds, "\xff")
	wantListed(t, s, Cards, "ann")
	loaded, _ := s.Load(ctx, Rounds, "a")
	if first, err := s.List(ctx, Rounds, "ann", 1); err != nil || len(first) != 1 || loaded.Owner != "ann" ||
		first[0].Owner != "ann" || string(first[0].Data) != "game" || first[0].Version != 1 || !first[0].Expires.Equal(loaded.Expires) {
		t.Errorf("listed %+v (%v), loaded %+v", first, err, loaded)
	}

	want.Err(t, s.DeleteOwned(ctx, Rounds, "ann"), nil)
	want.Err(t, s.DeleteOwned(ctx, Rounds, ""), nil)
	wantNoRow(t, s, Rounds, "a")
	wantListed(t, s, Rounds, "ben", "x")
	wantRow(t, s, Rounds, "y", "game", 1)
}

func renewsOwnedRows(t *testing.T, dsn string) {
	s, ctx, now := open(t, dsn), t.Context(), time.Now()
	soon, year := now.Add(time.Hour), now.Add(SchoolYear)
	rows := []struct {
		key, owner    string
		before, after time.Time
	}{{"soon", "ann", soon, year}, {"later", "ann", year.Add(time.Hour), year.Add(time.Hour)}, {"other", "ben", soon, soon}}
	for _, r := range rows {
		want.Err(t, s.Save(ctx, PastGames, r.key, Row{Owner: r.owner, Expires: r.before}), nil)
	}
	want.Err(t, s.Save(ctx, PastGames, "gone", Row{Owner: "ann", Expires: now.Add(-time.Second)}), nil)
	want.Err(t, s.Renew(ctx, PastGames, "ann", year), nil)
	wantNoRow(t, s, PastGames, "gone")
	for _, r := range rows {
		if got, err := s.Load(ctx, PastGames, r.key); err != nil || got.Version != 1 || got.Expires.UnixMilli() != r.after.UnixMilli() {
			t.Errorf("%s: got %+v (%v), want it kept until %v", r.key, got, err, r.after)
		}
	}
}

func keepsTheNewestPastGames(t *testing.T, dsn string) {
	s, ctx := open(t, dsn), t.Context()
	var keys []string
	for i := range MaxPastGames + 2 {
		keys = append([]string{strconv.Itoa(i)}, keys...)
		want.Err(t, s.Save(ctx, PastGames, keys[0], owned("ann")), nil)
	}
	want.Err(t, s.Save(ctx, PastGames, "carried", owned("ben")), nil)
	wantListed(t, s, PastGames, "ann", keys[:MaxPastGames]...)
	want.Err(t, s.Transfer(ctx, PastGames, "ben", "ann"), nil)
	wantListed(t, s, PastGames, "ann", append([]string{"carried"}, keys[:MaxPastGames-1]...)...)
	wantListed(t, s, PastGames, "ben")
}
