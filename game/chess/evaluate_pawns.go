package chess

import "asobiban/game"

// onwards adds all the squares ahead of b, as a side sees it.
func (b bitboard) onwards(side game.Side) bitboard {
	if side == white {
		b |= b >> 8
		b |= b >> 16
		return b | b>>32
	}
	b |= b << 8
	b |= b << 16
	return b | b<<32
}

// files gives the whole of each file that b touches.
func (b bitboard) files() bitboard { return b.onwards(white) & rank8 * fileA }

// advance counts the ranks between a square and a side's own edge.
func advance(sq game.Square, side game.Side) int { return (rowOf(sq) ^ 7*int(side.Other())) & 7 }

func (p *position) surveyPawns(s, enemy *survey, side game.Side) {
	pawns := p.pieces(side, pawn)
	for b := pawns; b != 0; b = b.rest() {
		s.add(placement[pawn.of(side)&15][b.first()], 1)
	}
	for b := pawns & (s.by[pawn] | pawns.west() | pawns.east()); b != 0; b = b.rest() {
		s.add(linkedPawn[advance(b.first(), side)], 1)
	}
	held := pawns.files()
	s.add(isolatedPawn, (pawns &^ (held.west() | held.east())).count())
	trailing := pawns & pawns.forward(side.Other()).onwards(side.Other())
	s.add(doubledPawn, trailing.count())

	stopped := (p.pieces(side.Other(), pawn).forward(side.Other()) | enemy.by[pawn]).onwards(side.Other())
	for b := pawns &^ (stopped | trailing); b != 0; b = b.rest() {
		p.surveyPasser(s, enemy, side, b.first())
	}
}

// passerUrge says how much a passed pawn's prospects matter on each rank.
var passerUrge = [8]int{3: 1, 2, 4, 6}

func (p *position) surveyPasser(s, enemy *survey, side game.Side, sq game.Square) {
	rank, next, enemyHome := advance(sq, side), bit(sq).forward(side), p.kingOf(side.Other())
	s.add(passedPawn[rank], 1)
	var escort weight
	escort.add(farFromEnemyKing, min(distance(enemyHome, next.first()), 5)-3)
	escort.add(farFromOwnKing, min(distance(p.kingOf(side), next.first()), 5)-3)
	switch {
	case next&p.occupied() != 0:
		escort.add(blockedPasser, 1)
	case next&enemy.guarded == 0:
		escort.add(freePasser, 1)
	}
	s.add(escort.over(4), passerUrge[rank])

	// The rule of the square: against a lone king, the pawn may simply be too quick.
	if road := next.onwards(side); enemy.phase == 0 && road&p.occupied() == 0 {
		lead := distance(enemyHome, (road&lastRanks).first()) - min(7-rank, 5)
		if lead > 1 || lead == 1 && p.turn == side {
			s.late += int32(200 + 20*rank)
		}
	}
}

// surveyShelter judges the pawns before a side's king.
func (p *position) surveyShelter(s *survey, side game.Side) {
	home := p.kingOf(side)
	cover := p.pieces(side, pawn) & (rank8 << (home &^ 7)).onwards(side)
	middle := min(max(fileOf(home), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		gap, onFile := len(shelter)-1, cover&(fileA<<(file&7))
		for b := onFile; b != 0; b = b.rest() {
			gap = min(gap, advance(b.first(), side)-advance(home, side))
		}
		s.add(shelter[gap], 1)
	}
}
