package chess

import "asobiban/game"

// Sliders use "kindergarten" tables: one multiplication gathers the six inner
// squares of a line into an index. They take 8 KB, so they stay in the
// first-level cache and cost nothing to build when the program starts.
const gatherFile bitboard = 0x0080402010080400

var (
	// acrossFiles repeats on every rank what a slider on a file reaches along one.
	acrossFiles [8][64]bitboard
	// alongFileA is what a slider on a row of file a reaches along it.
	alongFileA [8][64]bitboard

	// The lines through each square, without the square.
	rankLine, risingLine, fallingLine [64]bitboard
	// The squares that a piece reaches on an empty board.
	knightReach, kingReach, bishopReach, rookReach [64]bitboard
	// between holds the squares strictly between two that share a line.
	between [64][64]bitboard
	// beam runs from one square through another to the edge of the board.
	beam [64][64]bitboard
)

func bishopAttacks(sq game.Square, occupied bitboard) bitboard {
	rising, falling, reach := risingLine[sq&63], fallingLine[sq&63], &acrossFiles[sq&7]
	return reach[(occupied&rising)*fileB>>58]&rising | reach[(occupied&falling)*fileB>>58]&falling
}

func rookAttacks(sq game.Square, occupied bitboard) bitboard {
	rank, file := rankLine[sq&63], sq&7
	return acrossFiles[file][(occupied&rank)*fileB>>58]&rank |
		alongFileA[sq>>3&7][(occupied>>file&fileA)*gatherFile>>58]<<file
}

// attacks gives the squares that any piece but a pawn attacks.
func attacks(k kind, sq game.Square, occupied bitboard) bitboard {
	switch k {
	case knight:
		return knightReach[sq&63]
	case bishop:
		return bishopAttacks(sq, occupied)
	case rook:
		return rookAttacks(sq, occupied)
	case queen:
		return bishopAttacks(sq, occupied) | rookAttacks(sq, occupied)
	}
	return kingReach[sq&63]
}

// ray walks from a square up to the edge or the first occupied square.
func ray(from game.Square, right, down int, occupied bitboard) bitboard {
	var reached bitboard
	x, y := fileOf(from)+right, rowOf(from)+down
	for ; x >= 0 && x < 8 && y >= 0 && y < 8 && reached&occupied == 0; x, y = x+right, y+down {
		reached |= bit(game.Square(y*8 + x))
	}
	return reached
}

func line(through game.Square, right, down int, occupied bitboard) bitboard {
	return ray(through, right, down, occupied) | ray(through, -right, -down, occupied)
}

func init() {
	for sq := range game.Square(64) {
		rankLine[sq], risingLine[sq], fallingLine[sq] = line(sq, 1, 0, 0), line(sq, 1, -1, 0), line(sq, 1, 1, 0)
		bishopReach[sq], rookReach[sq] = risingLine[sq]|fallingLine[sq], rankLine[sq]|line(sq, 0, 1, 0)
		for _, step := range [][2]int{{1, 2}, {2, 1}, {1, -2}, {2, -1}} {
			knightReach[sq] |= line(sq, step[0], step[1], everywhere)
		}
		for _, step := range [][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			kingReach[sq] |= ray(sq, step[0], step[1], everywhere)
			whole := ray(sq, step[0], step[1], 0)
			for b := whole; b != 0; b = b.rest() {
				to := b.first()
				beam[sq][to], between[sq][to] = whole, ray(sq, step[0], step[1], bit(to))&^bit(to)
			}
		}
	}
	for i := range game.Square(8) {
		for inner := range bitboard(64) {
			acrossFiles[i][inner] = line(i, 1, 0, inner<<1) * fileA
			var occupied bitboard
			for b := inner << 1; b != 0; b = b.rest() {
				occupied |= bit(b.first() * 8)
			}
			alongFileA[i][occupied*gatherFile>>58] = line(i*8, 0, 1, occupied)
		}
	}
}
