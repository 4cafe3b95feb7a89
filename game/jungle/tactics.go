package jungle

import "asobiban/game"

// NoisyMoves gives the captures, and the steps into the den or up to its door.
func (p *position) NoisyMoves(buf []game.Move) []game.Move {
	us, them := p.turn&1, p.turn&1^1
	targets := p.sides[them] | dens[them] | traps[them]&^beside(p.sides[them])
	for pieces := p.sides[us]; pieces != 0; pieces &= pieces - 1 {
		from := first(pieces)
		if (steps[from]|leaps[from])&targets == 0 {
			continue
		}
		for to := p.destinations(us, from) & targets; to != 0; to &= to - 1 {
			buf = append(buf, game.NewMove(from, first(to)))
		}
	}
	return buf
}

// Priority puts the den first, then captures of the best prey, then steps towards the den.
func (p *position) Priority(m game.Move) int {
	from, to, them := m.From()&63, m.To()&63, p.turn&1^1
	switch {
	case dens[them]&only(to) != 0:
		return 1_000_000
	case p.sides[them]&only(to) != 0:
		return max(tuned.animal[p.kinds[to]]-tuned.animal[p.kinds[from]]/16, 1)
	case distance(to, them) < distance(from, them):
		return 0
	}
	return -600
}

// Urgent is true with an enemy at the den's door.
func (p *position) Urgent() bool { return p.sides[p.turn&1^1]&traps[p.turn&1] != 0 }

func (p *position) Margin() int { return 70 }

// PlayNull is refused to a side with few animals, which often wishes that it could pass.
func (p *position) PlayNull() bool {
	if count(p.sides[p.turn&1]) <= 3 {
		return false
	}
	p.turn = p.turn.Other()
	return true
}
