package chess

import (
	"errors"
	"strings"
	"testing"

	"asobiban/game"
)

func codeOf(err error) string {
	reason, _ := errors.AsType[game.Reason](err)
	return reason.Code
}

func TestAPositionThatCannotBePlayedIsRefusedWithTheReason(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                            "position.size",
		"4k3/8/8/8/8/8/4K3 w":                         "position.size",
		"4k4/8/8/8/8/8/8/4K3 w":                       "position.size",
		"4k2/8/8/8/8/8/8/4K3 w":                       "position.size",
		"4k3/8/8/8/8/8/8/4K3R w":                      "position.size",
		"4k3/8/8/3x4/8/8/8/4K3 w":                     "position.letter",
		"4k3/8/8/3\x004/8/8/8/4K3 w":                  "position.letter",
		"4k3/8/8/8/8/8/8/4K3":                         "position.turn",
		"4k3/8/8/8/8/8/8/8 w":                         "position.no_king",
		"4k3/8/8/8/8/8/8/3KK3 w":                      "position.too_many",
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w":               "position.too_many",
		"4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w":          "position.too_many",
		"P3k3/8/8/8/8/8/8/4K3 w":                      "position.pawn_rank",
		"4k3/8/8/8/8/8/8/p3K3 w":                      "position.pawn_rank",
		"4k3/4R3/8/8/8/8/8/4K3 w":                     "position.in_check",
		"8/8/8/8/8/8/4k3/4K3 w":                       "position.in_check",
		"4k3/8/8/8/8/8/8/4K3 w X":                     "position.extra",
		"4k3/8/8/8/8/8/8/4K3 w - e9":                  "position.passant",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":              "position.counter",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 999999999999999": "position.counter",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more":          "position.extra",
	} {
		if _, err := parse("standard", fen); codeOf(err) != want {
			t.Errorf("%q: got %v, want %s", fen, err, want)
		}
	}
}

func TestRightsThatCannotBeUsedAreDropped(t *testing.T) {
	for _, c := range []struct{ rules, fen, want string }{
		{"standard", "r3k3/8/8/8/8/8/8/4K2R w KQkq -", "w Kq - 0 1"},
		{"standard", "r2k3r/8/8/8/8/8/8/r3K2R w KQkq - 7 0", "w K - 7 1"},
		{"standard", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "w - d6 0 9"},
		{"standard", "4k3/8/8/3p3P/8/8/8/4K3 w - d6", "w - - 0 1"},
		{"standard", "4k3/8/8/4P3/8/8/8/4K3 w - d6", "w - - 0 1"},
		{"standard", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "w - - 0 1"},
		{kingCapture, "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "w - d6 0 1"},
	} {
		if _, got, _ := strings.Cut(mustParse(t, c.rules, c.fen).String(), " "); got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.rules, c.fen, got, c.want)
		}
	}
}

func TestAPlayedPositionEqualsTheOneReadFromItsText(t *testing.T) {
	forRandomPositions(t, 10, func(rules string, p *position) {
		if !p.kingTaken() && *mustParse(t, rules, p.String()) != *p {
			t.Errorf("%s: %v reads back differently", rules, p)
		}
	})
}

func TestOnlyHopelessMaterialDraws(t *testing.T) {
	for board, drawn := range map[string]bool{
		"4k3/8/8/8/8/8/8/4K3":     true,
		"4k3/8/8/8/8/8/8/4KN2":    true,
		"2b1k3/8/8/8/8/8/8/3BKB2": true,
		"3bk3/8/8/8/8/8/8/4KB2":   false,
		"4kn2/8/8/8/8/8/8/4KN2":   false,
		"4k3/8/8/8/8/8/8/4KNN1":   false,
		"4k3/8/8/8/8/8/P7/4K3":    false,
	} {
		if got := mustParse(t, "standard", board+" w").Drawn(); (got == "end.material") != drawn {
			t.Errorf("%s: got %q", board, got)
		}
		if got := mustParse(t, kingCapture, board+" w").Drawn(); got != "" {
			t.Errorf("%s, where kings are taken: got %q", board, got)
		}
	}
}

func TestThreatsCountOnlyLegalCaptures(t *testing.T) {
	for _, c := range []struct{ rules, fen, threatened, checked string }{
		{"standard", "4k3/4n3/8/3P4/8/8/8/K3R3 w", "", ""},
		{kingCapture, "4k3/4n3/8/3P4/8/8/8/K3R3 w", "d5", ""},
		{"standard", "4k3/3P4/8/8/8/8/8/K2R4 b", "e8", "e8"},
		{"standard", "4k3/8/8/8/8/8/2n5/R3K3 w", "a1 e1", "e1"},
		{kingCapture, "4k3/8/8/8/8/8/2n5/R3K3 w", "a1 e1", ""},
		{"standard", "8/8/8/3k4/3N4/8/8/K2R4 w", "", ""},
	} {
		p := mustParse(t, c.rules, c.fen)
		var names []string
		for sq := range p.Threatened().All() {
			names = append(names, Game.SquareName(sq))
		}
		if got := strings.Join(names, " "); got != c.threatened || p.Checked() != Game.SquareNamed(c.checked) {
			t.Errorf("%s, %s: threatened %q, checked %v", c.rules, c.fen, got, p.Checked())
		}
	}
}

func TestEnPassantCapturesThePawnBeside(t *testing.T) {
	p := mustParse(t, "standard", "4k3/8/8/3pP3/8/8/8/4K3 w - d6")
	if got := p.Captures(move(t, "e5d6")); got != (game.Set{}).With(Game.SquareNamed("d5")) {
		t.Errorf("got %v", got)
	}
}

func TestAWholeArmyScores39(t *testing.T) {
	if got := mustParse(t, "standard", startFEN).Score(black); got != 39 {
		t.Errorf("got %d", got)
	}
}

func FuzzPositionAndMove(f *testing.F) {
	f.Add(kiwipete, "O-O", false)
	f.Add(promoting, "gxh1=Q+", true)
	f.Add("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 e.p.", false)
	f.Fuzz(func(t *testing.T, fen, text string, takeKings bool) {
		rules := "standard"
		if takeKings {
			rules = kingCapture
		}
		parsed, err := parse(rules, fen)
		if err != nil {
			return
		}
		p := parsed.(*position)
		if *mustParse(t, rules, p.String()) != *p {
			t.Fatalf("%v reads back differently", p)
		}
		p.Evaluate()
		p.Perft(2)
		if m, err := p.ReadMove(text); err == nil && p.Check(m).Code != "" {
			t.Fatalf("%q read as the illegal %s", text, Game.MoveName(m))
		}
	})
}
