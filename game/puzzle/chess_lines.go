package puzzle

import "asobiban/game"

// What bears on what, for the chess themes. The rules would only tell it for the side to move.

// attacks reports whether a piece bears on a square before a ply.
func (l line) attacks(ply int, from, to game.Square) bool {
	way := l.way(from, to)
	switch l.piece(ply, from) {
	case 'P':
		return way.length() == 1 && way.x != 0 && (way.y < 0) == (l.before[ply].At(from).Owner == game.First) && way.y != 0
	case 'N':
		return way.length() == 2 && !way.straight() && !way.diagonal()
	case 'K':
		return way.length() == 1
	}
	return l.slides(ply, from, way) && l.nextPiece(ply, from, way.direction()) == to
}

func (l line) slides(ply int, from game.Square, way place) bool {
	piece := l.piece(ply, from)
	return way.length() > 0 && (way.straight() && (piece == 'R' || piece == 'Q') || way.diagonal() && (piece == 'B' || piece == 'Q'))
}

func (l line) nextPiece(ply int, sq game.Square, direction place) game.Square {
	for {
		if sq = l.step(sq, direction); sq == game.NoSquare || l.piece(ply, sq) != 0 {
			return sq
		}
	}
}

// behind gives the piece that a slider would reach if the one that it attacks were gone.
func (l line) behind(ply int, slider, front game.Square) game.Square {
	way := l.way(slider, front)
	if !l.slides(ply, slider, way) || !l.attacks(ply, slider, front) {
		return game.NoSquare
	}
	return l.nextPiece(ply, front, way.direction())
}

// big reports whether an enemy piece other than a pawn stands on a square.
func (l line) big(ply int, sq game.Square) bool {
	return sq != game.NoSquare && l.before[ply].At(sq).Owner == l.before[0].Turn().Other() && l.piece(ply, sq) != 'P'
}

func (l line) bigTargets(ply int, from game.Square) int {
	targets := 0
	for sq := range game.Square(l.Game.Squares()) {
		if l.big(ply, sq) && l.attacks(ply, from, sq) {
			targets++
		}
	}
	return targets
}
