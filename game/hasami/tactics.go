package hasami

import (
	"math/bits"

	"asobiban/game"
)

// reach gives the squares that pieces can slide to, and the number of their moves.
func reach(pieces, empty board) (squares board, moves int) {
	up, down := pieces.up().and(empty), pieces.down().and(empty)
	left, right := pieces.left().and(empty), pieces.right().and(empty)
	// Each step doubles the distance covered, through squares with a clear way behind them.
	free := empty.and(empty.up())
	up = up.or(up.up().and(empty))
	up = up.or(up.lower(2 * size).and(free))
	up = up.or(up.lower(4 * size).and(free).and(free.lower(2 * size)))
	free = empty.and(empty.down())
	down = down.or(down.down().and(empty))
	down = down.or(down.higher(2 * size).and(free))
	down = down.or(down.higher(4 * size).and(free).and(free.higher(2 * size)))
	open := empty.without(board{rightFileLo, rightFileHi})
	free = open.and(open.lower(1))
	left = left.or(left.lower(1).and(open))
	left = left.or(left.lower(2).and(free))
	left = left.or(left.lower(4).and(free).and(free.lower(2)))
	open = empty.without(board{leftFileLo, leftFileHi})
	free = open.and(open.higher(1))
	right = right.or(right.higher(1).and(open))
	right = right.or(right.higher(2).and(free))
	right = right.or(right.higher(4).and(free).and(free.higher(2)))
	return up.or(down).or(left).or(right), up.count() + down.count() + left.count() + right.count()
}

// closers gives the squares just past each enemy run that begins beside an own
// piece. An own piece that arrives on one of them captures.
func closers(own, enemy board) board {
	var past board
	up, down := own.up().and(enemy), own.down().and(enemy)
	left, right := own.left().and(enemy), own.right().and(enemy)
	for up.or(down).or(left).or(right).any() {
		up, down, left, right = up.up(), down.down(), left.left(), right.right()
		past = past.or(up).or(down).or(left).or(right)
		up, down, left, right = up.and(enemy), down.and(enemy), left.and(enemy), right.and(enemy)
	}
	return past
}

// roomy gives the squares with at least two empty neighbours.
func roomy(empty board) board {
	up, down, left, right := empty.up(), empty.down(), empty.left(), empty.right()
	return up.and(down).or(left.and(right)).or(up.or(down).and(left.or(right)))
}

// lastGaps gives the empty squares beside pieces whose groups may have no other.
func lastGaps(pieces, empty board) board {
	safe := roomy(empty).and(pieces)
	if safe == pieces {
		return board{}
	}
	return pieces.without(connected(safe, pieces)).neighbours().and(empty)
}

// NoisyMoves gives the captures.
func (p *position) NoisyMoves(buf []game.Move) []game.Move {
	own, enemy, empty := p.pieces[p.turn], p.pieces[p.turn.Other()], p.empty()
	targets := closers(own, enemy).and(empty)
	if p.short {
		targets = targets.or(lastGaps(enemy, empty))
	}
	for ; targets.any(); targets = targets.next() {
		to := targets.first()
		rank, file := to/size, to%size
		for ends := stoppers(slides[rank][p.files[file]], rank); ends != 0; ends &= ends - 1 {
			buf = p.ifCapture(buf, game.Square(bits.TrailingZeros16(ends))*size+file, to)
		}
		for ends := stoppers(slides[file][p.ranks[rank]], file); ends != 0; ends &= ends - 1 {
			buf = p.ifCapture(buf, rank*size+game.Square(bits.TrailingZeros16(ends)), to)
		}
	}
	return buf
}

// stoppers gives the places of the pieces that end the slides from a place.
func stoppers(slid uint16, from game.Square) uint16 {
	slid |= 1 << from
	return (slid<<1 | slid>>1) &^ slid & (1<<size - 1)
}

func (p *position) ifCapture(buf []game.Move, from, to game.Square) []game.Move {
	if m := game.NewMove(from, to); p.pieces[p.turn].has(from) && p.taken(p.turn, m).any() {
		return append(buf, m)
	}
	return buf
}

// Priority puts captures first, and then the moves that make contact.
func (p *position) Priority(m game.Move) int {
	enemy := p.pieces[p.turn.Other()]
	if beside[m.To()].meets(enemy) {
		if taken := p.taken(p.turn, m); taken.any() {
			return taken.count()
		}
		return 0
	}
	if beside[m.From()].meets(enemy) {
		return -500
	}
	return -1500
}

// Urgent is true for a side that must capture now, or lose to a lead of three.
func (p *position) Urgent() bool {
	return p.short && p.captures[p.turn.Other()] >= p.captures[p.turn]+winningLead
}

func (p *position) Margin() int {
	if p.short {
		return 60
	}
	return 35
}

// PlayNull is refused to a side with so few pieces that it may be hemmed in,
// or with so little room that having to move may drive it from its shelter.
func (p *position) PlayNull() bool {
	own := p.pieces[p.turn]
	if own.count() <= 2 || !p.short && own.neighbours().and(p.empty()).count() <= 4 {
		return false
	}
	p.turn = p.turn.Other()
	return true
}
