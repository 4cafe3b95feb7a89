package transcript_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/game/transcript"
)

// FuzzRead checks that any input is refused with a reason, or gives games that
// can be stored, downloaded and read again.
func FuzzRead(f *testing.F) {
	for i, g := range games.All {
		for _, rules := range g.Rules {
			_, data := transcript.Write(randomMatch(f, g, rules.Name, 1, 12), game.First)
			f.Add(uint8(i), data)
		}
		f.Add(uint8(i), []byte("[A \"\\\"\"]1.e4{x}(1.d4;\n)$1 e5 *\n%\x83\x7d"))
		f.Add(uint8(i), []byte("\xff\xfe1\x00.\x00f\x005\x00"))
	}
	f.Fuzz(func(t *testing.T, which uint8, raw []byte) {
		g := games.All[int(which)%len(games.All)]
		entries, err := transcript.Read(g, raw)
		if (len(entries) > 0) == (reasonOf(err).Code != "") {
			t.Fatalf("got %d games and %v", len(entries), err)
		}
		for _, entry := range entries {
			if !utf8.ValidString(entry.Title) {
				t.Errorf("the title %q is no text", entry.Title)
			}
			m, err := entry.Match("", "")
			checkMatchOrReason(t, m, err)
		}
	})
}

func FuzzStart(f *testing.F) {
	for i, g := range games.All {
		f.Add(uint8(i), g.Rules[0].Start)
		f.Add(uint8(i), fullWidth(g.Rules[1].Start))
	}
	f.Fuzz(func(t *testing.T, which uint8, position string) {
		m, err := transcript.Start(games.All[int(which)%len(games.All)], "", position)
		checkMatchOrReason(t, m, err)
	})
}

func checkMatchOrReason(t *testing.T, m *game.Match, err error) {
	if err != nil {
		if reasonOf(err).Code == "" || !utf8.ValidString(err.Error()) {
			t.Fatalf("%q cannot be put into words", err)
		}
		return
	}
	if _, err := games.Load(m.Record()); err != nil {
		t.Fatalf("the record does not load: %v", err)
	}
	_, data := transcript.Write(m, game.First)
	back := loadOne(t, m.Game(), m.Rules().Name, string(data))
	if got, want := back.View(game.Nobody).String(), m.View(game.Nobody).String(); got != want {
		t.Fatalf("%s came back as %s, not %s", data, got, want)
	}
}

// BenchmarkRead reads files of the largest size. The awkward ones should cost
// no more than a small multiple of the ordinary one.
func BenchmarkRead(b *testing.B) {
	_, ordinary := transcript.Write(randomMatch(b, chess, "standard", 1, 80), game.First)
	for _, c := range []struct{ name, unit string }{
		{"ordinary", string(ordinary)}, {"nesting", "("}, {"variations", "(e4)"}, {"one word", "a"}, {"numbers", "1."},
		{"tags", `[a ""]`}, {"escaped tags", `[a "\"]e4 `}, {"captions", `[a ""]* ` + strings.Repeat("word ", 999)}, {"Shift_JIS", "\x88\x9f"},
		{"lines", "a\n"}, {"clauses", "; 1 "}, {"asides", "a/a/a/{}"},
	} {
		raw := []byte(strings.Repeat(c.unit, transcript.MaxBytes/len(c.unit)))
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(raw)))
			for b.Loop() {
				_, _ = transcript.Read(chess, raw)
			}
		})
	}
}
