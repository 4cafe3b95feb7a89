package games_test

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/games"
)

// rows reads a table of testdata, without its heading. Both tables come from
// a separate implementation of the rules.
func rows(t testing.TB, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func begin(t testing.TB, name, rules, position string) *game.Match {
	t.Helper()
	g := games.Named(name)
	if g == nil {
		t.Fatalf("no game is called %s", name)
	}
	if position == "-" {
		position = ""
	}
	m, err := game.New(g, rules, position)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestWorkedCasesEndAsListed(t *testing.T) {
	for _, row := range rows(t, "cases.tsv") {
		t.Run(row[0], func(t *testing.T) {
			m := begin(t, row[1], row[2], row[3])
			names, wantPosition, wantOutcome := strings.Fields(row[4]), row[5], row[6]
			var err error
			for i, name := range names {
				move, ok := m.Game().MoveNamed(name)
				if !ok || err != nil {
					t.Fatalf("at %s: read %t, after %v", name, ok, err)
				}
				if move != game.Pass {
					err = m.Play(move)
				} else if played := m.Record().Moves; len(played) <= i || played[i] != game.Pass {
					t.Fatalf("ply %d was not passed", i+1)
				}
			}
			if wantOutcome == "refused" {
				if !errors.As(err, new(game.Reason)) {
					t.Fatalf("the last move gave %v, want a reason", err)
				}
				return
			}
			got := m.View(game.Nobody)
			if m.Game().PGN { // The table leaves out FEN's last three fields.
				wantPosition += " " + strings.Join(strings.Fields(got.String())[3:], " ")
			}
			if err != nil || got.String() != wantPosition || m.Outcome().Result.String() != wantOutcome {
				t.Errorf("got %s, %v, %v\nwant %s, %s", got, m.Outcome(), err, wantPosition, wantOutcome)
			}
		})
	}
}

func checkCounts(t *testing.T, name, rules, position string, counts []string) {
	t.Helper()
	p, err := games.Named(name).Parse(rules, position)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range counts {
		if got := strconv.FormatUint(game.Perft(p, i+1), 10); got != want {
			t.Errorf("%s: depth %d has %s leaves, want %s", position, i+1, got, want)
		}
	}
}

func TestMoveCountsAreAsListed(t *testing.T) {
	for i, row := range rows(t, "perft.tsv") {
		t.Run(fmt.Sprint(row[0], " ", row[1], " line ", i+2), func(t *testing.T) {
			checkCounts(t, row[0], row[1], row[2], row[3:])
		})
	}
}
