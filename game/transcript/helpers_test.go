package transcript_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/transcript"
)

var (
	hasami  = games.Named("hasami")
	othello = games.Named("othello")
	chess   = games.Named("chess")
	jungle  = games.Named("jungle")
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

// load plays every game of a record.
func load(g *game.Game, rules, text string) ([]*game.Match, error) {
	entries, err := transcript.Read(g, []byte(text))
	if err != nil {
		return nil, err
	}
	matches := make([]*game.Match, len(entries))
	for i, entry := range entries {
		if matches[i], err = entry.Match(rules, ""); err != nil {
			return nil, err
		}
	}
	return matches, nil
}

func loadOne(t testing.TB, g *game.Game, rules, text string) *game.Match {
	t.Helper()
	matches, err := load(g, rules, text)
	if err != nil || len(matches) != 1 {
		t.Fatalf("%q: got %d games and %v, want one game", text, len(matches), err)
	}
	return matches[0]
}

// coordinates lists a match's moves, passes included.
func coordinates(m *game.Match) string {
	var names []string
	for _, move := range m.Record().Moves {
		names = append(names, m.Game().MoveName(move))
	}
	return strings.Join(names, " ")
}

func reasonOf(err error) game.Reason {
	why, _ := errors.AsType[game.Reason](err)
	return why
}

func eachRuleSet(t *testing.T, test func(t *testing.T, g *game.Game, rules string)) {
	for _, g := range games.All {
		for _, rules := range g.Rules {
			t.Run(g.Name+"/"+rules.Name, func(t *testing.T) { test(t, g, rules.Name) })
		}
	}
}

// randomMatch sets any traps, then plays until the end or so many plies.
func randomMatch(t testing.TB, g *game.Game, rules string, seed uint64, plies int) *game.Match {
	t.Helper()
	m, err := game.New(g, rules, "")
	if err == nil {
		m.Ready()
		err = m.AdvanceSetting(func(game.Side) bool { return true })
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for err == nil && m.Plies() < plies && !m.Outcome().Over() {
		moves := m.View(m.Turn()).Moves(nil)
		err = m.Play(moves[rng.IntN(len(moves))])
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}
