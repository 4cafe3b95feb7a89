package chess

import "asobiban/game"

// The ways in which a pawn moves.
const (
	takeWest = iota
	takeEast
	step
	doubleStep
)

// pawnOrigins leads from a pawn's destination back to where it stands.
var pawnOrigins = [2][4]int8{white: {9, 7, 8, 16}, black: {-7, -9, -8, -16}}

// A moveSet holds legal moves as sets of destinations, to be listed or just counted.
type moveSet struct {
	pawns  [4]bitboard
	to     [maxPieces]bitboard
	from   [maxPieces]game.Square
	pieces int
}

func (s *moveSet) add(from game.Square, to bitboard) {
	s.from[s.pieces&(maxPieces-1)], s.to[s.pieces&(maxPieces-1)] = from, to
	s.pieces++
}

func (s *moveSet) destinations() bitboard {
	all := s.pawns[takeWest] | s.pawns[takeEast] | s.pawns[step] | s.pawns[doubleStep]
	for _, to := range s.to[:s.pieces] {
		all |= to
	}
	return all
}

func (s *moveSet) count() int {
	n := 0
	for _, to := range s.to[:s.pieces] {
		n += to.count()
	}
	for _, to := range &s.pawns {
		n += to.count()
		if to&lastRanks != 0 {
			n += (len(promotions) - 1) * (to & lastRanks).count()
		}
	}
	return n
}

// list appends the moves, with each of the choices for a promotion.
func (s *moveSet) list(buf []game.Move, side game.Side, choices string) []game.Move {
	for way, to := range &s.pawns {
		origin := game.Square(pawnOrigins[side&1][way])
		for ; to != 0; to = to.rest() {
			m := game.NewMove(to.first()+origin, to.first())
			if !lastRanks.has(m.To()) {
				buf = append(buf, m)
				continue
			}
			for i := range len(choices) {
				buf = append(buf, m.Choosing(choices[i]))
			}
		}
	}
	for i, to := range s.to[:s.pieces] {
		for from := s.from[i]; to != 0; to = to.rest() {
			buf = append(buf, game.NewMove(from, to.first()))
		}
	}
	return buf
}

func (p *position) Moves(buf []game.Move) []game.Move {
	var moves moveSet
	p.generate(&moves, everywhere)
	return moves.list(buf, p.turn, promotions)
}

// Perft counts the last ply's moves without listing them.
func (p *position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return p.perft(depth, make([]game.Move, 0, 256*depth))
}

func (p *position) perft(depth int, free []game.Move) uint64 {
	var set moveSet
	p.generate(&set, everywhere)
	if depth == 1 {
		return uint64(set.count())
	}
	var leaves uint64
	var next position // Declared in the loop, it would be moved to the heap.
	moves := set.list(free, p.turn, promotions)
	for _, m := range moves {
		next = *p
		next.Play(m)
		leaves += next.perft(depth-1, moves[len(moves):])
	}
	return leaves
}
