package coach

import "asobiban/game"

var chessWorth = map[byte]int{'p': 1, 'n': 3, 'b': 3, 'r': 5, 'q': 9, 'k': 100}

func onlyPawns(t Turn) bool {
	for sq := range game.Square(t.Game.Squares()) {
		if piece := t.Position.At(sq).Piece; piece != 0 && kind(piece) != 'p' && kind(piece) != 'k' {
			return false
		}
	}
	return true
}

// fork goes back from a capture to the move by which the same piece attacked
// the victim and something else that could not be left.
func fork(r *Reason, t trace) {
	if r.At < 2 || r.Motif == Promotion || t.moves[r.At-2].To() != t.moves[r.At].From() {
		return
	}
	board, from := t.boards[r.At-1], t.moves[r.At].From()
	least := min(chessWorth[kind(r.Piece)]+1, chessWorth[kind(r.Victim)])
	var prongs game.Set
	for sq := range board.Threatened().All() {
		if chessWorth[kind(board.At(sq).Piece)] >= max(least, 3) && attacks(t.game, board, from, sq) {
			prongs = prongs.With(sq)
		}
	}
	if prongs.Len() >= 2 && prongs.Union(r.Targets) == prongs {
		r.Motif, r.At, r.Targets = Fork, r.At-1, prongs
	}
}

// attacks reports whether the piece on one square bears on another.
func attacks(g *game.Game, board game.Position, from, to game.Square) bool {
	files, ranks := apart(g, from, to)
	across, along := max(files, -files), max(ranks, -ranks)
	distance, straight, diagonal := max(across, along), across*along == 0, across == along
	switch piece := board.At(from).Piece; {
	case piece == 'P', piece == 'p':
		return across == 1 && along == 1 && (ranks < 0) == (piece == 'P')
	case kind(piece) == 'n':
		return across*along == 2
	case kind(piece) == 'k':
		return distance == 1
	case straight && kind(piece) != 'b', diagonal && kind(piece) != 'r':
		for i := 1; i < distance; i++ {
			if board.At(step(g, from, i*files/distance, i*ranks/distance)).Piece != 0 {
				return false
			}
		}
		return true
	}
	return false
}

// mate marks the king and what attacks it, or the capture of the king.
func mate(r *Reason, t trace) {
	end := t.end()
	king := end.(game.Checker).Checked()
	if end.Outcome().Why != "end.checkmate" {
		r.markCapture(t, len(t.moves)-1)
		r.Motif = Capture
		return
	}
	r.Motif, r.Targets = Mate, only(king)
	for sq := range game.Square(t.game.Squares()) {
		if cell := end.At(sq); cell.Owner == end.Turn().Other() && attacks(t.game, end, sq, king) {
			r.Actors, r.Piece = r.Actors.With(sq), cell.Piece
		}
	}
}
