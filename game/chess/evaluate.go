package chess

import "asobiban/game"

// A survey is one side's share of an evaluation.
type survey struct {
	weight
	// guarded holds the squares that the side attacks, and by the squares that each kind does.
	guarded bitboard
	by      [8]bitboard
	// menace and menacers measure the attack on the enemy king.
	menace, menacers int
	phase            int
}

// Evaluate scores the position for the mover, in hundredths of a pawn.
func (p *position) Evaluate() int {
	var own, enemy survey
	p.surveyPieces(&own, p.turn)
	p.surveyPieces(&enemy, p.turn.Other())
	p.surveyPlans(&own, &enemy, p.turn)
	p.surveyPlans(&enemy, &own, p.turn.Other())
	own.add(tempo, 1)
	own.add(enemy.weight, -1)
	phase := min(own.phase+enemy.phase, fullPhase)
	score := (int(own.early)*phase + int(own.late)*(fullPhase-phase)) / fullPhase
	if score < 0 {
		return -p.prospects(p.turn.Other(), -score)
	}
	return p.prospects(p.turn, score)
}

// surveyPieces judges where a side's pieces stand and how freely they move.
func (p *position) surveyPieces(s *survey, side game.Side) {
	pawns, enemyPawns := p.pieces(side, pawn), p.pieces(side.Other(), pawn)
	home, enemyHome := p.kingOf(side), p.kingOf(side.Other())
	s.by[pawn] = pawns.pawnAttacks(side)
	s.guarded = s.by[pawn] | kingReach[home]
	s.add(placement[king.of(side)&15][home], 1)

	enemyGuard := enemyPawns.pawnAttacks(side.Other())
	safe := ^(enemyGuard | pawns | bit(home))
	court := (kingReach[enemyHome]|kingReach[enemyHome].forward(side.Other()))&^enemyGuard | kingReach[enemyHome]
	// A slider sees through its own queen, which backs it up or will step aside.
	occupied := p.occupied() &^ p.pieces(side, queen)
	for k := knight; k <= queen; k++ {
		for b := p.pieces(side, k); b != 0; b = b.rest() {
			reach := attacks(k, b.first(), occupied)
			s.by[k] |= reach
			s.phase += phaseShare[k]
			s.add(placement[k.of(side)&15][b.first()], 1)
			s.add(mobility[k], (reach&safe).count()-usualReach[k])
			if reach&court != 0 {
				s.menace += menace[k] * (1 + (reach & court).count()) / 2
				s.menacers++
			}
		}
		s.guarded |= s.by[k]
	}
	if p.pieces(side, bishop).rest() != 0 {
		s.add(bishopPair, 1)
	}
	halfOpen := p.pieces(side, rook) &^ pawns.files()
	s.add(halfOpenFile, halfOpen.count())
	s.add(openFile, (halfOpen &^ enemyPawns.files()).count())
	const middleRanks = 0x00007e7e7e7e0000
	s.add(outpost, (p.pieces(side, knight) & middleRanks & s.by[pawn] &^ enemyGuard.onwards(side.Other())).count())
}

// surveyPlans judges what depends on both sides' attacks.
func (p *position) surveyPlans(s, enemy *survey, side game.Side) {
	p.surveyPawns(s, enemy, side)
	s.early += p.shelter(side)

	prey := p.officers(side.Other())
	s.add(pawnThreat, (prey & s.by[pawn]).count())
	s.add(minorThreat, (prey & (p.kinds[rook] | p.kinds[queen]) & (s.by[knight] | s.by[bishop])).count())
	s.add(looseThreat, (prey & s.guarded &^ enemy.guarded).count())

	if s.menacers == 0 || s.menacers == 1 && p.pieces(side, queen) == 0 {
		return
	}
	enemyHome, occupied := p.kingOf(side.Other()), p.occupied()
	diagonal, straight := bishopAttacks(enemyHome, occupied), rookAttacks(enemyHome, occupied)
	danger, unguarded := s.menace, ^(enemy.guarded | p.sides[side&1])
	for i, checks := range [...]bitboard{knightReach[enemyHome], diagonal, straight, diagonal | straight} {
		if k := knight + kind(i); checks&s.by[k]&unguarded != 0 {
			danger += safeCheck[k]
		}
	}
	if p.pieces(side, queen) == 0 {
		danger = danger * 2 / 3
	}
	// Attackers help one another, so the danger grows faster than their number.
	s.early += int32(min(danger*danger/32, 600))
	s.late += int32(danger / 4)
}
