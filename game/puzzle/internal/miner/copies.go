package main

import (
	"asobiban/game"
	"asobiban/game/puzzle"
)

// nearSquares is the most squares on which near copies differ: two pieces moved.
const nearSquares = 4

// A picture is a puzzle's board and first move, perhaps turned or mirrored.
type picture struct {
	id       string
	pieces   []byte
	from, to game.Square
}

// boards remembers puzzles, to tell their mirrors and near copies.
type boards []picture

func (b *boards) add(p puzzle.Puzzle) { *b = append(*b, pictures(p)[0]) }

// near gives the id of a puzzle that this one resembles, under any rules, or "".
func (b *boards) near(p puzzle.Puzzle) string {
	for _, view := range pictures(p) {
		for _, other := range *b {
			if view.resembles(other) {
				return other.id
			}
		}
	}
	return ""
}

// resembles reports boards that differ on few squares, or that have the same
// first move and agree on two thirds of the squares in use.
func (a picture) resembles(b picture) bool {
	sameMove := a.from == b.from && a.to == b.to
	same, different := 0, 0
	for sq, piece := range a.pieces {
		switch {
		case piece != b.pieces[sq]:
			if different++; different > nearSquares && !sameMove {
				return false
			}
		case piece != 0:
			same++
		}
	}
	return different <= nearSquares || same >= 2*different
}

// pictures gives a puzzle as it stands, and then in every mirror: left to right,
// and on a square board also upside down and turned.
func pictures(p puzzle.Puzzle) []picture {
	width, height := len(p.Game.Files), len(p.Game.Ranks)
	views := make([]picture, 2)
	if width == height {
		views = make([]picture, 8)
	}
	start := p.Start()
	for i := range views {
		moved := func(sq game.Square) game.Square {
			if sq == game.NoSquare {
				return sq
			}
			x, y := int(sq)%width, int(sq)/width
			if i&1 != 0 {
				x = width - 1 - x
			}
			if i&2 != 0 {
				y = height - 1 - y
			}
			if i&4 != 0 {
				x, y = y, x
			}
			return game.Square(y*width + x)
		}
		views[i] = picture{p.ID, make([]byte, width*height), moved(p.Solution[0].From()), moved(p.Solution[0].To())}
		for sq := range game.Square(width * height) {
			views[i].pieces[moved(sq)] = start.At(sq).Piece
		}
	}
	return views
}
