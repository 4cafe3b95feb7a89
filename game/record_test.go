package game_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/gametest"
)

func load(stored []byte) (*game.Match, error) {
	var record game.Record
	if err := record.UnmarshalBinary(stored); err != nil {
		return nil, err
	}
	return games.Load(record)
}

// reload sends a match through storage, as every request does.
func reload(t *testing.T, m *game.Match) *game.Match {
	t.Helper()
	stored, _ := m.Record().MarshalBinary()
	m, err := load(stored)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Stored games outlive the program that wrote them: these bytes must load for ever.
var formatOne = map[string]game.Record{
	"\x01\x00\x02\x01\x02\x03\x04\x05\x06\x07\x08\x05chess\x08standard\x1d7k/P7/8/8/8/8/8/K7 w - - 0 10\x00\x0cend.resigned\x08\x00q\x07\x0f\x00": {
		Game: "chess", Rules: "standard", Start: "7k/P7/8/8/8/8/8/K7 w - - 0 10", Seed: 0x0102030405060708,
		Moves:   []game.Move{game.NewMove(8, 0).Choosing('q'), game.NewMove(7, 15)},
		Verdict: game.Win(game.Second, "end.resigned"),
	},
	"\x01\x02\x00\x00\x00\x00\x00\x00\x00\x00\x09\x07othello\x05traps\x00\x04skip\x00": {
		Game: "othello", Rules: "traps", Seed: 9, Moves: []game.Move{}, Scene: game.Setting, NextTrap: "skip",
	},
	"\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x07othello\x05traps\x4c" + othelloStart + " O:f5:skip\x00\x00\xff\x25\x00\xff\x2d\x00\xff\xff\x00": {
		Game: "othello", Rules: "traps", Start: othelloStart + " O:f5:skip",
		Moves: []game.Move{game.NewMove(game.NoSquare, 37), game.NewMove(game.NoSquare, 45), game.Pass},
	},
}

func TestFormatOneStaysAsItIs(t *testing.T) {
	for stored, record := range formatOne {
		if written, _ := record.MarshalBinary(); string(written) != stored {
			t.Errorf("it is written as %q, want %q", written, stored)
		}
		if m, err := load([]byte(stored)); err != nil || !reflect.DeepEqual(m.Record(), record) {
			t.Errorf("%q does not load as %+v: %v", stored, record, err)
		}
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	slide := game.NewMove(76, 40)
	for name, record := range map[string]game.Record{
		"an illegal move":            {Game: "hasami", Moves: []game.Move{slide, slide}},
		"a square off the board":     {Game: "jungle", Moves: []game.Move{slide}},
		"an illegal chess move":      {Game: "chess", Moves: []game.Move{game.NewMove(52, 28)}},
		"a chess move off the board": {Game: "chess", Moves: []game.Move{slide}},
		"a scene without traps":      {Game: "hasami", Scene: game.Title},
		"an unknown scene":           {Game: "othello", Scene: game.Handover + 1},
		"an unknown trap":            {Game: "othello", Scene: game.Setting, NextTrap: "boom"},
		"an unknown result":          {Game: "hasami", Verdict: game.Outcome{Result: game.Draw + 1}},
		"a broken start":             {Game: "chess", Start: "8/8"},
	} {
		stored, _ := record.MarshalBinary()
		if _, err := load(stored); err == nil {
			t.Errorf("a record with %s loads", name)
		}
	}
	whole, _ := game.Record{Game: "hasami", Moves: []game.Move{slide}}.MarshalBinary()
	for _, stored := range [][]byte{nil, whole[:14], whole[:len(whole)-1], append([]byte{2}, whole[1:]...)} {
		_, err := load(stored)
		wantCode(t, err, "error.corrupt")
	}
}

func FuzzStoredBytesAreRefusedOrGiveAMatchThatWorks(f *testing.F) {
	for stored := range formatOne {
		f.Add([]byte(stored))
	}
	for _, g := range games.All {
		stored, _ := randomMatch(f, g, 12).Record().MarshalBinary()
		f.Add(stored)
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		m, err := load(stored)
		if err != nil {
			if strings.HasPrefix(gametest.Code(err), "not a reason") {
				t.Fatal(err)
			}
			return
		}
		m.Ready()
		_ = m.AdvanceSetting(only(m.Turn()))
		_ = m.Undo(game.Nobody)
		loaded := reload(t, m)
		for _, viewer := range viewers {
			if seenBy(loaded, viewer) != seenBy(m, viewer) {
				t.Errorf("%v sees another match once it is stored again", viewer)
			}
		}
	})
}

func randomMatch(t testing.TB, g *game.Game, plies int) *game.Match {
	rng := rand.New(rand.NewPCG(1, 1))
	m := gametest.Begin(t, g, g.Rules[0], rng)
	for m.Plies() < plies && !m.Outcome().Over() {
		if err := m.Play(gametest.RandomMove(m.View(game.Nobody), rng)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func BenchmarkLoadFiftyPlies(b *testing.B) {
	for _, g := range games.All {
		b.Run(g.Name, func(b *testing.B) {
			stored, _ := randomMatch(b, g, 50).Record().MarshalBinary()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := load(stored); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
