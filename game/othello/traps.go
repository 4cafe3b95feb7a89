package othello

import (
	"math/rand/v2"
	"slices"

	"asobiban/game"
)

const (
	skip = iota
	nullify
	surround
	kinds
)

var kindNames = [kinds]string{"skip", "nullify", "surround"}

func (p *position) trapped(owner game.Side) uint64 {
	traps := &p.traps[owner&1]
	return traps[skip] | traps[nullify] | traps[surround]
}

// spring spends the traps under the stone being placed and fires the
// opponent's. Given the usual flips, it gives the stones that change colour.
func (p *position) spring(placed, flipped uint64) uint64 {
	switch theirs := &p.traps[p.turn.Other()]; {
	case theirs[skip]&placed != 0:
		p.skipped[p.turn] = true
	case theirs[nullify]&placed != 0:
		flipped = 0
	case theirs[surround]&placed != 0:
		flipped = flipped&^around(placed) | p.stones[p.turn]&around(placed)
	}
	for kind := range kinds {
		p.traps[game.First][kind] &^= placed
		p.traps[game.Second][kind] &^= placed
	}
	return flipped
}

func (p *position) Hide(viewer game.Side) {
	for owner := range p.traps {
		if game.Side(owner) != viewer {
			p.traps[owner] = [kinds]uint64{}
		}
	}
}

func (p *position) Traps() []game.Trap {
	var traps []game.Trap
	for owner := range p.traps {
		for kind, squares := range p.traps[owner] {
			for sq := range (game.Set{squares}).All() {
				traps = append(traps, game.Trap{Owner: game.Side(owner), Square: sq, Kind: kindNames[kind]})
			}
		}
	}
	return traps
}

func (p *position) SetTrap(trap game.Trap) {
	p.traps[trap.Owner][slices.Index(kindNames[:], trap.Kind)] |= 1 << trap.Square
}

func (p *position) TrapKinds() []string { return slices.Clone(kindNames[:]) }

// trapWeights weighs the squares of a quarter of the board, from its corner. A
// trap hurts most on a corner or an edge, and the squares beside a corner are
// filled too late to matter.
var trapWeights = [4][4]int{
	{12, 1, 6, 5},
	{1, 1, 2, 2},
	{6, 2, 4, 3},
	{5, 2, 3, 3},
}

// SuggestTrap draws a free square by its weight, or gives NoSquare if there is none.
func (p *position) SuggestTrap(owner game.Side, rng *rand.Rand) game.Square {
	chosen, total := game.NoSquare, 0
	for sq := range (game.Set{p.empty() &^ p.trapped(owner)}).All() {
		weight := trapWeights[min(sq/8, 7-sq/8)][min(sq%8, 7-sq%8)]
		if total += weight; rng.IntN(total) < weight {
			chosen = sq
		}
	}
	return chosen
}
