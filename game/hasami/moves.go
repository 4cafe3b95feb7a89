package hasami

import (
	"math/bits"

	"asobiban/game"
)

func (p *position) Moves(buf []game.Move) []game.Move {
	if p.counted().Over() {
		return buf
	}
	return p.slidesOf(p.turn, buf)
}

func (p *position) slidesOf(side game.Side, buf []game.Move) []game.Move {
	for pieces := p.pieces[side]; pieces.any(); pieces = pieces.next() {
		from := pieces.first()
		rank, file := from/size, from%size
		for to := slides[rank][p.files[file]]; to != 0; to &= to - 1 {
			buf = append(buf, game.NewMove(from, game.Square(bits.TrailingZeros16(to))*size+file))
		}
		for to := slides[file][p.ranks[rank]]; to != 0; to &= to - 1 {
			buf = append(buf, game.NewMove(from, rank*size+game.Square(bits.TrailingZeros16(to))))
		}
	}
	return buf
}

func (p *position) Check(m game.Move) game.Reason {
	from, to := m.From(), m.To()
	switch {
	case m == game.Pass:
		return game.ErrNoPass
	case p.counted().Over():
		return game.ErrOver
	case p.empty().has(from):
		return game.ErrNoPiece
	case !p.pieces[p.turn].has(from):
		return game.ErrNotYours
	case p.reaches(from, to):
		return game.Reason{}
	case from == to:
		return game.Reason{Code: "refused.stay"}
	case from/size != to/size && from%size != to%size:
		return game.Reason{Code: "refused.straight"}
	case p.pieces[p.turn.Other()].has(to):
		return game.Reason{Code: "refused.sandwich"}
	case p.pieces[p.turn].has(to):
		return game.Reason{Code: "refused.square_full"}
	}
	return game.Reason{Code: "refused.jump"}
}

func (p *position) reaches(from, to game.Square) bool {
	rank, file := from/size, from%size
	if to/size == rank {
		return slides[file][p.ranks[rank]]>>(to%size)&1 != 0
	}
	return to%size == file && slides[rank][p.files[file]]>>(to/size)&1 != 0
}

func (p *position) Play(m game.Move) {
	us, them := p.turn, p.turn.Other()
	taken := p.taken(us, m)
	p.toggle(us, m.From())
	p.toggle(us, m.To())
	p.quiet++
	for ; taken.any(); taken = taken.next() {
		p.toggle(them, taken.first())
		p.captures[us]++
		p.quiet = 0
	}
	p.turn = them
}

func (p *position) Captures(m game.Move) game.Set { return p.taken(p.turn, m).set() }

func (p *position) Threatened() game.Set {
	if p.Outcome().Over() {
		return game.Set{}
	}
	var threatened board
	var buf [size * 16]game.Move
	for _, m := range p.slidesOf(p.turn.Other(), buf[:0]) {
		threatened = threatened.or(p.taken(p.turn.Other(), m))
	}
	return threatened.set()
}

// taken gives the pieces that a side's move captures.
func (p *position) taken(side game.Side, m game.Move) board {
	enemy := p.pieces[side.Other()]
	touched := beside[m.To()].and(enemy)
	if !touched.any() {
		return board{}
	}
	own := p.pieces[side].xor(only(m.From())).or(only(m.To()))
	var taken board
	for rest := touched; rest.any(); rest = rest.next() {
		taken = taken.or(sandwiched(m.To(), rest.first(), own, enemy))
	}
	if p.short {
		taken = taken.or(sealed(touched, enemy, own.or(enemy).rest()))
	}
	return taken
}

// sandwiched gives the run of enemy pieces that starts beside the moved piece, if an own piece closes it.
func sandwiched(moved, at game.Square, own, enemy board) board {
	var run board
	for step := at - moved; enemy.has(at); at += step {
		if !beside[at].has(at + step) {
			return board{}
		}
		run = run.or(only(at))
	}
	if !own.has(at) {
		return board{}
	}
	return run
}

// sealed gives the enemy groups that hold a touched piece and have no empty neighbour.
func sealed(touched, enemy, empty board) board {
	breathing := empty.neighbours().and(enemy)
	if !touched.without(breathing).any() {
		return board{}
	}
	return connected(touched.without(connected(breathing, enemy)), enemy)
}

// connected grows seeds to their whole groups within pieces.
func connected(seeds, pieces board) board {
	for {
		grown := seeds.or(seeds.neighbours().and(pieces))
		if grown == seeds {
			return seeds
		}
		seeds = grown
	}
}
