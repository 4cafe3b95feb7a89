package chess

import "asobiban/game"

// A weight is a pair of scores: one for a full board, one for an empty one.
type weight struct{ early, late int32 }

func (w *weight) add(v weight, times int) {
	w.early += v.early * int32(times)
	w.late += v.late * int32(times)
}

func (w weight) over(divisor int32) weight { return weight{w.early / divisor, w.late / divisor} }

// placement gives each piece's material and the merit of its square.
var placement = placements()

func placements() (table [16][64]weight) {
	byFile := [...][4]weight{pawn: pawnFiles, knightFiles, bishopFiles, rookFiles, queenFiles, kingFiles}
	byRank := [...][8]weight{pawn: pawnRanks, knightRanks, bishopRanks, rookRanks, queenRanks, kingRanks}
	for k := pawn; k <= king; k++ {
		for sq := range game.Square(64) {
			w := byFile[k][min(fileOf(sq), 7-fileOf(sq))]
			w.add(byRank[k][advance(sq, white)], 1)
			if k != king {
				w.add(material[k], 1)
			}
			table[k.of(white)][sq], table[k.of(black)][sq^56] = w, w
		}
	}
	return table
}
