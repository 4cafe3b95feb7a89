package chess

import "asobiban/game"

// A weight is a pair of scores in hundredths of a pawn: one for a full board,
// one for an empty one. The weights here are reasoned from textbook advice.
type weight struct{ early, late int32 }

func (w *weight) add(v weight, times int) {
	w.early += v.early * int32(times)
	w.late += v.late * int32(times)
}

var (
	material = [8]weight{pawn: {82, 105}, knight: {340, 320}, bishop: {350, 335}, rook: {470, 570}, queen: {1020, 1040}}

	// mobility is for each safe square that a piece reaches beyond usualReach.
	mobility   = [8]weight{knight: {6, 5}, bishop: {5, 5}, rook: {3, 4}, queen: {1, 3}}
	usualReach = [8]int{knight: 4, bishop: 6, rook: 6, queen: 12}

	tempo        = weight{14, 8}
	bishopPair   = weight{28, 50}
	halfOpenFile = weight{14, 8}
	openFile     = weight{18, 2}
	outpost      = weight{22, 12}
	// Threats: by a pawn on an officer, by a minor piece on a major one, on an unguarded officer.
	pawnThreat  = weight{45, 35}
	minorThreat = weight{35, 25}
	looseThreat = weight{18, 14}

	isolatedPawn = weight{-9, -12}
	doubledPawn  = weight{-9, -20}
	// These go by the ranks that a pawn is from its own edge.
	linkedPawn = [8]weight{1: {2, 0}, {7, 5}, {7, 6}, {12, 12}, {25, 30}, {50, 55}}
	passedPawn = [8]weight{1: {0, 8}, {0, 12}, {6, 26}, {20, 48}, {45, 90}, {85, 145}}
	// passerUrge scales the kings' distances from a passed pawn, and a clear square before it.
	passerUrge = [8]int{3: 1, 2, 4, 6}

	// shelter goes by how far ahead of the king the nearest pawn of a file is. Last is none.
	shelter = [...]int32{0, 0, -10, -22, -32}
	// menace is for each square beside the enemy king that a piece attacks.
	menace = [8]int{knight: 9, bishop: 7, rook: 8, queen: 9}
	// safeCheck is for being able to give check from an unguarded square.
	safeCheck = [8]int{knight: 22, bishop: 12, rook: 24, queen: 18}

	// phaseShare adds up to fullPhase at the start.
	phaseShare = [8]int{knight: 1, bishop: 1, rook: 2, queen: 4}
)

const fullPhase = 24

// placement gives each piece's material and the merit of its square.
var placement = func() (table [16][64]weight) {
	for k := pawn; k <= king; k++ {
		for sq := range game.Square(64) {
			w := squareMerit(k, fileOf(sq), 7-rowOf(sq))
			w.add(material[k], 1)
			table[k.of(white)][sq], table[k.of(black)][sq^56] = w, w
		}
	}
	return table
}()

// squareMerit counts ranks from the piece's own edge.
func squareMerit(k kind, file, rank int) weight {
	inFile, inRank := min(file, 7-file), min(rank, 7-rank)
	centre := [4]int32{-3, 0, 2, 3}[inFile] + [4]int32{-3, 0, 2, 3}[inRank]
	switch k {
	case pawn:
		central := [4]int32{0, 0, 2, 5}[inFile] * [8]int32{1: -1, 1, 4, 4, 4, 2}[rank]
		return weight{central + [4]int32{-8, 0, 0, 0}[inFile], [8]int32{4: 5, 14, 20}[rank]}
	case knight:
		return weight{4*centre + [8]int32{-8, -4, -4, 0, 6, 14, 6, -20}[rank], 4 * centre}
	case bishop:
		return weight{centre + [8]int32{-10, 4, 4, 2, 2, 4, -4, -12}[rank], 2 * centre}
	case rook:
		return weight{[4]int32{-6, -4, 2, 8}[inFile] + [8]int32{0, -10, -8, -6, 0, 6, 18, 10}[rank], [8]int32{4: 4, 6, 14, 8}[rank]}
	case queen:
		return weight{[4]int32{-6, -2, 0, 2}[inFile], 3*centre + 3*int32(rank) - 10}
	}
	return weight{[8]int32{18, 32, 14, -16, -6, -12, 32, 18}[file] - [8]int32{0, 14, 40, 60, 70, 80, 80, 80}[rank], 7 * centre}
}
