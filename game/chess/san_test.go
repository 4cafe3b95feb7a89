package chess

import (
	"strings"
	"testing"
)

const (
	// bishopOrPawn can take on c3 with either.
	bishopOrPawn = "4k3/8/8/8/8/2n5/1P1B4/4K3 w"
	threeQueens  = "1k6/8/8/8/4Q2Q/8/8/K6Q w"
	passant      = "4k3/8/8/5pP1/8/8/8/4K3 w - f6"
	promotion    = "3r3k/2P5/8/8/8/8/8/4K3 w"
)

func TestMovesAreWrittenInStandardNotation(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{startFEN, "e2e4", "e4"},
		{startFEN, "g1f3", "Nf3"},
		{kiwipete, "e1g1", "O-O"},
		{kiwipete, "e1c1", "O-O-O"},
		{kiwipete, "e5f7", "Nxf7"},
		{passant, "g5f6", "gxf6"},
		{promotion, "c7d8q", "cxd8=Q+"},
		{threeQueens, "e4e1", "Qee1"},
		{threeQueens, "h1e1", "Q1e1"},
		{threeQueens, "h4e1", "Qh4e1"},
		{"4k3/4r3/8/8/8/8/4N3/1N2K3 w", "b1c3", "Nc3"},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"},
	} {
		if got := mustParse(t, "standard", c.fen).WriteMove(move(t, c.move)); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.fen, c.move, got, c.want)
		}
	}
}

func TestMovesAreReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ fen, want, spellings string }{
		{startFEN, "e2e4", "e4,E4,e2e4,E2-E4,Pe4,e4!?"},
		{startFEN, "g1f3", "Nf3,nf3,NF3,Ngf3,N1f3,Ng1f3,Ng1-f3,g1f3,♘f3,Nf3+"},
		{startFEN, "b1c3", "b1c3,B1C3"},
		{startFEN, "b2b4", "b4,B4,b2b4"},
		{kiwipete, "e1g1", "O-O,0-0,o-o,OO,O–O,e1g1,e1h1,Kg1,0-0#"},
		{kiwipete, "e1c1", "O-O-O,0-0-0,e1c1,e1a1"},
		{kiwipete, "e2a6", "Bxa6,bxa6,BXA6,Ba6,B:a6,e2xa6"},
		{passant, "g5f6", "gxf6,gxf6ep,gxf6e.p.,gxf6 e.p.,gxf6+ep,gf6,xf6"},
		{promotion, "c7d8q", "cxd8=Q,cxd8Q,cxd8q+,cxd8(Q),cxd8/Q,c7d8q"},
		{promotion, "c7c8b", "c8=B,c8b"},
		{bishopOrPawn, "b2c3", "bxc3,bc3,b2c3"},
		{bishopOrPawn, "d2c3", "Bxc3,Bc3,bdxc3"},
	} {
		for text := range strings.SplitSeq(c.spellings, ",") {
			if got, err := mustParse(t, "standard", c.fen).ReadMove(text); err != nil || got != move(t, c.want) {
				t.Errorf("%s, %q: got %s, %v, want %s", c.fen, text, Game.MoveName(got), err, c.want)
			}
		}
	}
}

func TestADoubtfulMoveIsNeverGuessed(t *testing.T) {
	for _, c := range []struct{ fen, want, spellings string }{
		{startFEN, "record.san_null", "--,Z0,0000"},
		{startFEN, "record.san_unreadable", ",+,N,Nf9,hello,e4e,e8=K,cc3,CC3"},
		{startFEN, "record.unknown_letter", "Cc3,Sf3,Aa3,Fxe5,Cg1f3"},
		{startFEN, "record.san_illegal", "Ne5,exe4"},
		{startFEN, "refused.pawn_way", "e5"},
		{startFEN, "refused.castle_blocked", "O-O,O-O-O"},
		{threeQueens, "record.san_ambiguous", "Qe1,Qhe1,Q4e1"},
		{bishopOrPawn, "record.san_ambiguous", "BXC3"},
		{bishopOrPawn, "refused.no_piece", "b1c3"},
		{"4k3/8/8/8/8/2n5/1P6/4K3 w", "record.san_illegal", "Bxc3"},
		{passant, "refused.pawn_way", "g7"},
		{passant, "record.san_illegal", "f6"},
		{promotion, "refused.choose", "c8,cxd8"},
		{"4k3/4r3/8/8/8/8/4N3/4K2N w", "refused.pinned", "Nc3"},
		{"3k4/8/8/8/8/8/8/K3R3 w", "refused.castle_moved", "O-O"},
	} {
		for text := range strings.SplitSeq(c.spellings, ",") {
			if got, err := mustParse(t, "standard", c.fen).ReadMove(text); codeOf(err) != c.want {
				t.Errorf("%s, %q: got %s, %v, want %s", c.fen, text, Game.MoveName(got), err, c.want)
			}
		}
	}
}

func TestEveryWrittenMoveReadsBack(t *testing.T) {
	forRandomPositions(t, 1, func(_ string, p *position) {
		for _, m := range p.Moves(nil) {
			for _, text := range []string{p.WriteMove(m), Game.MoveName(m)} {
				if got, err := p.ReadMove(text); got != m {
					t.Errorf("%v: %s read as %s, %v", p, text, Game.MoveName(got), err)
				}
			}
		}
	})
}
