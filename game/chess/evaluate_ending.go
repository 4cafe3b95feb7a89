package chess

import "asobiban/game"

// prospects adjusts the lead of the side that is ahead by how likely it is to win with it.
func (p *position) prospects(leader game.Side, lead int) int {
	other := leader.Other()
	if p.pieces(leader, pawn) == 0 {
		surplus := p.Score(leader) - p.Score(other) + p.pieces(other, pawn).count()
		onlyKnights := p.officers(leader)&^p.kinds[knight] == 0 && p.officers(leader).count() <= 2
		if surplus <= 3 || onlyKnights && !p.kingCapture {
			return lead / 8
		}
	}
	if p.officers(other).rest() == 0 && p.pieces(other, pawn) == 0 || p.officers(other) == 0 && lead > worth[rook] {
		lead += p.cornering(leader)
	}
	if bishops := p.kinds[bishop]; p.officers(white)|p.officers(black) == bishops &&
		(bishops&lightSquares).count() == 1 && (bishops&^lightSquares).count() == 1 && p.pieces(leader, bishop).count() == 1 {
		lead /= 2 // Bishops of opposite colours.
	}
	// A lead fades as the fifty moves run out, so that the leader gets on with it.
	return lead * (2*quietLimit - int(min(p.quiet, quietLimit))) / (2 * quietLimit)
}

// cornering rewards driving the other king to a corner and walking up to it.
func (p *position) cornering(leader game.Side) int {
	if p.officers(leader) == 0 {
		return 0
	}
	hunter, hunted := p.kingOf(leader), p.kingOf(leader.Other())
	file, row := fileOf(hunted), rowOf(hunted)
	outward := max(3-file, file-4) + max(3-row, row-4)
	if p.officers(leader)&(p.kinds[rook]|p.kinds[queen]) == 0 && p.pieces(leader, bishop).count() == 1 {
		// A lone bishop mates only in a corner of its own colour.
		if p.pieces(leader, bishop)&lightSquares == 0 {
			file = 7 - file
		}
		outward = 3 * max(file+row-7, 7-file-row)
	}
	across, along := fileOf(hunter)-fileOf(hunted), rowOf(hunter)-rowOf(hunted)
	return 20*outward + 12*(14-max(across, -across)-max(along, -along))
}
