package chess

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"asobiban/game"
)

const (
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	// pinnedPassant has an en passant capture that would uncover a rook.
	pinnedPassant = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
	promoting     = "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1"
)

func move(t testing.TB, name string) game.Move {
	t.Helper()
	m, ok := Game.MoveNamed(name)
	if !ok {
		t.Fatalf("%q is no move", name)
	}
	return m
}

// forRandomPositions visits the positions of seeded random games under both rule sets.
func forRandomPositions(t *testing.T, games int, visit func(rules string, p *position)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range Game.Rules {
		for _, fen := range []string{startFEN, kiwipete, pinnedPassant, promoting} {
			for range games {
				p := mustParse(t, rules.Name, fen)
				for ply := 0; ply < 60 && !t.Failed(); ply++ {
					visit(rules.Name, p)
					moves := p.Moves(nil)
					if len(moves) == 0 {
						break
					}
					p.Play(moves[rng.IntN(len(moves))])
				}
			}
		}
	}
}

func TestEachIllegalMoveHasItsOwnReason(t *testing.T) {
	for _, c := range []struct{ fen, move, standard, kingCapture string }{
		{startFEN, "e4e5", "refused.no_piece", "refused.no_piece"},
		{startFEN, "e7e5", "refused.not_yours", "refused.not_yours"},
		{startFEN, "pass", "refused.pass", "refused.pass"},
		{startFEN, "d1d2", "refused.own_square", "refused.own_square"},
		{startFEN, "e2e5", "refused.pawn_way", "refused.pawn_way"},
		{startFEN, "e2d3", "refused.pawn_diagonal", "refused.pawn_diagonal"},
		{startFEN, "g1g3", "refused.knight_way", "refused.knight_way"},
		{startFEN, "c1c3", "refused.bishop_way", "refused.bishop_way"},
		{startFEN, "a1c3", "refused.rook_way", "refused.rook_way"},
		{startFEN, "d1e3", "refused.queen_way", "refused.queen_way"},
		{startFEN, "e1e3", "refused.king_way", "refused.king_way"},
		{startFEN, "a1a3", "refused.jump", "refused.jump"},
		{startFEN, "e2e4q", "refused.no_promotion", "refused.no_promotion"},
		{kiwipete, "h2h3", "refused.pawn_blocked", "refused.pawn_blocked"},
		{kiwipete, "h2h4", "refused.jump", "refused.jump"},
		{promoting, "g2g1", "refused.choose", "refused.choose"},
		{pinnedPassant, "b5b6", "refused.pinned", ""},
		{pinnedPassant, "a5b6", "refused.into_check", ""},
		{"4k3/4r3/8/8/8/8/P7/4K3 w", "a2a3", "refused.in_check", ""},
		{"4k3/8/8/8/8/8/8/R3K2R w Q", "e1g1", "refused.castle_moved", "refused.castle_moved"},
		{"4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1", "refused.castle_blocked", "refused.castle_blocked"},
		{"4k3/4r3/8/8/8/8/8/4K2R w K", "e1g1", "refused.castle_in_check", ""},
		{"4k3/5r2/8/8/8/8/8/4K2R w K", "e1g1", "refused.castle_through", ""},
		{"4k3/6r1/8/8/8/8/8/4K2R w K", "e1g1", "refused.into_check", ""},
		{"4k3/1r6/8/8/8/8/8/R3K3 w Q", "e1c1", "", ""},
	} {
		for rules, want := range map[string]string{"standard": c.standard, kingCapture: c.kingCapture} {
			if got := mustParse(t, rules, c.fen).Check(move(t, c.move)).Code; got != want {
				t.Errorf("%s, %s, %s: got %q, want %q", rules, c.fen, c.move, got, want)
			}
		}
	}
}

func TestCheckAllowsExactlyTheGeneratedMoves(t *testing.T) {
	forRandomPositions(t, 2, func(_ string, p *position) {
		var allowed []game.Move
		for b := p.sides[p.turn]; b != 0; b = b.rest() {
			for to := range game.Square(64) {
				for _, choice := range []byte("\x00" + promotions) {
					if m := game.NewMove(b.first(), to).Choosing(choice); p.Check(m).Code == "" {
						allowed = append(allowed, m)
					}
				}
			}
		}
		moves := p.Moves(nil)
		slices.Sort(allowed)
		slices.Sort(moves)
		if !slices.Equal(allowed, moves) || p.Outcome().Over() != (len(moves) == 0) {
			t.Errorf("%v (%v): allowed %v, generated %v", p, p.Outcome(), allowed, moves)
		}
	})
}

func TestNothingMovesOnceAKingIsTaken(t *testing.T) {
	p := mustParse(t, kingCapture, "R3k3/7p/8/8/8/8/8/4K3 w")
	p.Play(move(t, "a8e8"))
	_, err := p.ReadMove("h6")
	if p.Outcome() != game.Win(white, "end.king_taken") || p.Check(move(t, "h7h6")) != game.ErrOver || !errors.Is(err, game.ErrOver) {
		t.Errorf("outcome %v, check %v, reading %v", p.Outcome(), p.Check(move(t, "h7h6")), err)
	}
}
