package chess

import (
	"math/rand/v2"

	"asobiban/game"
)

// A position's key is the exclusive or of a random number for each fact about it.
var (
	pieceKeys [16][64]uint64
	// rightKeys serves castling rooks and en passant squares, which never share a square.
	rightKeys [64]uint64
	blackKey  uint64
)

func init() {
	rng := rand.NewPCG(64, 32)
	for sq := range 64 {
		for pc := range pieceKeys {
			pieceKeys[pc][sq] = rng.Uint64()
		}
		rightKeys[sq] = rng.Uint64()
	}
	blackKey = rng.Uint64()
}

var homeRank = [2]bitboard{white: rank1, black: rank8}

func (p *position) Play(m game.Move) {
	from, to := m.From()&63, m.To()&63
	mover := p.board[from]
	lostRights := bit(from) | bit(to)
	p.quiet++
	if taken := p.board[to]; taken != 0 {
		p.toggle(taken, to)
		p.quiet = 0
		if taken.kind() == king {
			lostRights |= homeRank[taken.side()&1]
		}
	}
	p.lift(from)
	var skipped bitboard
	switch mover.kind() {
	case pawn:
		p.quiet = 0
		switch {
		case m.Choice() != 0:
			mover = promoted[m.Choice()].of(p.turn)
		case p.passant.has(to):
			p.lift(behind(to, p.turn))
		case from^to == 16:
			skipped = bit((from + to) / 2)
		}
	case king:
		lostRights |= homeRank[p.turn&1]
		if isCastling(from, to) {
			p.lift(castlingRook(from, to))
			p.put(rook.of(p.turn), (from+to)/2)
		}
	}
	p.put(mover, to)
	p.toggleRights(p.castling & lostRights)
	p.castling &^= lostRights
	p.endTurn()
	if skipped != 0 {
		p.offerPassant(skipped)
	}
}

func (p *position) endTurn() {
	p.toggleRights(p.passant)
	p.passant = 0
	p.moveNumber += int32(p.turn)
	p.turn = p.turn.Other()
	p.key ^= blackKey
	p.findCheckers()
}

func (p *position) findCheckers() {
	if !p.kingCapture {
		p.checkers = p.attackers(p.turn.Other(), p.kingOf(p.turn), p.occupied())
	}
}

// offerPassant records the square that a pawn has just skipped, if it can be taken there.
func (p *position) offerPassant(skipped bitboard) {
	if p.passantTakers(skipped) != 0 {
		p.passant = skipped
		p.toggleRights(skipped)
	}
}

// passantTakers gives the pawns that may capture en passant on a square.
func (p *position) passantTakers(skipped bitboard) bitboard {
	takers := skipped.pawnAttacks(p.turn.Other()) & p.pieces(p.turn, pawn)
	for b := takers; b != 0; b = b.rest() {
		if p.exposesKing(b.first(), skipped.first(), skipped.forward(p.turn.Other())) {
			takers &^= bit(b.first())
		}
	}
	return takers
}

// exposesKing reports whether a move that takes victim leaves its own king in check.
func (p *position) exposesKing(from, to game.Square, victim bitboard) bool {
	if p.kingCapture {
		return false
	}
	target := p.kingOf(p.turn)
	if target == from {
		target = to
	} else if p.checkers|victim == 0 && !(bishopReach[target&63] | rookReach[target&63]).has(from) {
		return false
	}
	after := p.occupied()&^(bit(from)|victim) | bit(to)
	return p.attackers(p.turn.Other(), target, after)&^victim != 0
}

// isCastling reports whether a king's move is one of two squares along its rank.
func isCastling(from, to game.Square) bool { return from+2 == to || to+2 == from }

func castlingRook(from, to game.Square) game.Square {
	if to > from {
		return from | 7
	}
	return from &^ 7
}

func (p *position) put(pc piece, sq game.Square) {
	p.toggle(pc, sq)
	p.board[sq&63] = pc
}

func (p *position) lift(sq game.Square) {
	p.toggle(p.board[sq&63], sq)
	p.board[sq&63] = 0
}

func (p *position) toggle(pc piece, sq game.Square) {
	p.kinds[pc&7] ^= 1 << (sq & 63)
	p.sides[pc>>3&1] ^= 1 << (sq & 63)
	p.key ^= pieceKeys[pc&15][sq&63]
}

func (p *position) toggleRights(squares bitboard) {
	for ; squares != 0; squares = squares.rest() {
		p.key ^= rightKeys[squares.first()]
	}
}
