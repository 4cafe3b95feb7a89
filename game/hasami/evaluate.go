package hasami

import "asobiban/game"

// weights says what each thing that the evaluation counts is worth to its side.
type weights struct {
	// losses is indexed by the pieces lost, and lead by the lead in captures.
	losses [size]int
	lead   [3]int
	// The freedom of a side's pieces. Each move counts for more when there are few pieces.
	moves, movesPerPiece, reach int
	cramped, stuck              int
	// Where they stand.
	edge, corner, centre, pair, diagonal int
	// leaning counts the empty squares that would close a sandwich, and exposed
	// the enemy pieces with a square in reach on both sides.
	leaning, exposed, lastGap int
	// threats is indexed by whether the side is waiting, and by how many
	// squares it could capture on, less one.
	threats [2][2]int
	tempo   int
}

var (
	corners = only(0).or(only(size - 1)).or(only(size * (size - 1))).or(only(size*size - 1))
	inner   = inside(board{}.rest())
	centre  = inside(inner)
)

// inside gives the squares whose four neighbours are all in b.
func inside(b board) board { return b.up().and(b.down()).and(b.left()).and(b.right()) }

// Evaluate fades as the draw by quiet plies nears, so that the leader keeps capturing.
func (p *position) Evaluate() int {
	return p.judge() * (3*quietLimit - int(p.quiet)) / (3 * quietLimit * pointParts)
}

// pointParts is how many units of weight make a point.
const pointParts = 10

func (p *position) judge() int {
	w := &classicWeights
	if p.short {
		w = &shortWeights
	}
	return p.worth(w, p.turn, 0) - p.worth(w, p.turn.Other(), 1) + w.tempo
}

func (p *position) worth(w *weights, side game.Side, waiting int) int {
	own, enemy, empty := p.pieces[side&1], p.pieces[side&1^1], p.empty()
	pieces := own.count()
	squares, moves := reach(own, empty)
	sum := w.moves*moves + w.movesPerPiece*(4*moves/max(pieces, 1)) + w.reach*squares.count()
	sum += w.cramped*own.without(roomy(empty)).count() + w.stuck*own.without(empty.neighbours()).count()
	sum += w.edge*own.without(inner).count() + w.corner*own.and(corners).count() + w.centre*own.and(centre).count()
	above := own.up()
	sum += w.pair*(own.and(above).count()+own.and(own.left()).count()) + w.diagonal*own.and(above.left().or(above.right())).count()

	closing := closers(own, enemy).and(empty)
	between := squares.up().and(squares.down()).or(squares.left().and(squares.right()))
	sum += w.leaning*closing.count() + w.exposed*enemy.and(between).count()
	if threats := closing.and(squares); threats.any() {
		sum += w.threats[waiting][min(threats.count(), 2)-1]
	}
	if !p.short {
		return sum + w.losses[min(size-pieces, size-1)]
	}
	made, lost := int(p.captures[side&1]), int(p.captures[side&1^1])
	if made > lost {
		sum += w.lead[min(made-lost, 3)-1]
	}
	return sum + w.lastGap*lastGaps(enemy, empty).and(squares).count() + w.losses[min(max(lost, size-pieces), size-1)]
}
