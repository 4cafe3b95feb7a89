package jungle

import "asobiban/game"

func (p *position) Moves(buf []game.Move) []game.Move {
	if p.decided() {
		return buf
	}
	for pieces := p.sides[p.turn]; pieces != 0; pieces &= pieces - 1 {
		from := first(pieces)
		for to := p.destinations(p.turn, from); to != 0; to &= to - 1 {
			buf = append(buf, game.NewMove(from, first(to)))
		}
	}
	return buf
}

// reach gives the squares that the ground lets an animal move to, whoever stands there.
func (p *position) reach(kind animal, from game.Square) uint64 {
	from &= 63
	if kind == rat {
		return steps[from]
	}
	reach := steps[from] &^ water
	if kind.jumps() && leaps[from] != 0 {
		reach |= leaps[from]
		for rats := p.animals[rat] & water; rats != 0 && !p.simple; rats &= rats - 1 {
			reach &^= leapsPast[from][first(rats)]
		}
	}
	return reach
}

// destinations gives the squares that a side's piece may move to.
func (p *position) destinations(side game.Side, from game.Square) uint64 {
	side &= 1
	to := p.reach(p.kinds[from&63], from) &^ (p.sides[side] | dens[side])
	for enemies := to & p.sides[side^1]; enemies != 0; enemies &= enemies - 1 {
		if !p.beats(side, from, first(enemies)) {
			to &^= enemies & -enemies
		}
	}
	return to
}

// beats reports whether a side's piece may capture an enemy within its reach.
func (p *position) beats(side game.Side, from, to game.Square) bool {
	hunter, prey := p.kinds[from&63], p.kinds[to&63]
	switch {
	case only(to)&p.snares(side) != 0:
		return true
	case hunter == rat:
		return (prey == rat || prey == elephant) && (p.simple || !crossesBank(from, to))
	case hunter == elephant && prey == rat:
		return p.simple
	}
	return hunter >= prey
}

// snares gives the traps in which a side captures anything.
func (p *position) snares(side game.Side) uint64 {
	if p.simple {
		return traps[0] | traps[1]
	}
	return traps[side&1]
}

func crossesBank(from, to game.Square) bool { return (water>>from^water>>to)&1 != 0 }

func (p *position) Play(m game.Move) {
	us, them := p.turn&1, p.turn&1^1
	from, to := m.From()&63, m.To()&63
	p.quiet++
	if p.sides[them]&only(to) != 0 {
		p.sides[them] ^= only(to)
		p.animals[p.kinds[to]] ^= only(to)
		p.quiet = 0
	}
	kind := p.kinds[from]
	p.sides[us] ^= only(from) | only(to)
	p.animals[kind] ^= only(from) | only(to)
	p.kinds[to] = kind
	p.turn = them
}

func (p *position) Captures(m game.Move) game.Set {
	return game.Set{only(m.To()) & p.sides[p.turn.Other()]}
}

func (p *position) Threatened() game.Set {
	if p.Outcome().Over() {
		return game.Set{}
	}
	return game.Set{p.reachedBy(p.turn.Other()) & p.sides[p.turn]}
}

// reachedBy gives the squares that any of a side's animals may move to.
func (p *position) reachedBy(side game.Side) (reached uint64) {
	for pieces := p.sides[side]; pieces != 0; pieces &= pieces - 1 {
		reached |= p.destinations(side, first(pieces))
	}
	return reached
}
