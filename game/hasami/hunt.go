package hasami

import "asobiban/game"

// Under the classic rules a side that keeps to the edge is hard to beat, and
// two sides that both valued safety would draw. So the computer judges as a
// hunter: it wants the other side's pieces out of shelter, but seeks none itself.

// The weights are reasoned, and chosen among by matches. All are the hunter's gain.
const (
	// keep is what its own piece is worth beyond one of the quarry's, since it takes several to catch one.
	keep = 300
	// impatience is the cost of each ply without a capture. In time it outweighs
	// keep, and the hunter breaks up a wall by trading pieces.
	impatience = 12
	// huntContempt is in points: a hunter who is a piece behind still plays on.
	huntContempt = 300

	// The hunter's pieces should cover many squares, each of them once.
	ownSquare, ownMove              = 14, -4
	ownCramped, ownPair, ownExposed = -25, -30, -20
	ownCorner                       = 120

	quarryCorner, quarrySheltered = -250, -100
	// Only the pieces out of shelter are hemmed in: the others should be let out.
	looseMove, looseSquare, looseMovesPerPiece = -3, -3, -4
	looseOnEdge, looseCramped, looseStuck      = -30, 25, 25
	loosePair, looseExposed                    = 30, 20
	// closeIn is for each contact, each square that would close a sandwich, and each hunter diagonally next to a loose piece.
	closeIn = 10
	// The last few pieces may be beyond capture, so they are robbed of their moves.
	fewPieces, lastMovesPerPiece = 3, -40
)

var (
	corners = board{1 | 1<<(size-1), 1<<(size*(size-1)-64) | 1<<(size*size-1-64)}
	edges   = board{leftFileLo | rightFileLo | (1<<size - 1), leftFileHi | rightFileHi | (1<<size-1)<<(size*(size-1)-64)}
)

// Hunt makes the mover the hunter. The short rules give no shelter, and need none.
func (p *position) Hunt() (contempt int, ok bool) {
	p.hunter = p.turn
	return huntContempt, !p.short
}

// Impartial makes neither side the hunter.
func (p *position) Impartial() { p.hunter = game.Nobody }

func (p *position) hunted() bool { return !p.short && p.hunter != game.Nobody }

// sheltered gives the pieces that cannot be sandwiched: those in a corner, and the runs from them along an edge.
func sheltered(pieces board) board { return connected(pieces.and(corners), pieces.and(edges)) }

// chase scores the position for the hunter.
func (p *position) chase() int {
	own, quarry, empty := p.pieces[p.hunter&1], p.pieces[p.hunter&1^1], p.empty()
	safe := sheltered(quarry)
	loose := quarry.without(safe)
	ownSquares, ownMoves := reach(own, empty)
	looseSquares, looseMoves := reach(loose, empty)
	safeSquares, safeMoves := reach(safe, empty)
	quarrySquares := looseSquares.or(safeSquares)
	room, gaps := roomy(empty), closers(own, quarry).and(empty)
	ownLost, left := size-own.count(), quarry.count()

	sum := classicLosses[min(ownLost, size-1)] - keep*ownLost - classicLosses[min(size-left, size-1)]
	waiting := int(p.turn^p.hunter) & 1
	sum += classicThreats.worth(gaps.and(ownSquares), waiting) + tempo*(1-2*waiting)
	sum -= classicThreats.worth(closers(quarry, own).and(quarrySquares), 1-waiting)

	sum += ownSquare*ownSquares.count() + ownMove*ownMoves + ownCorner*own.and(corners).count()
	sum += ownCramped*own.without(room).count() + ownPair*pairs(own) + ownExposed*own.and(between(quarrySquares)).count()

	sum += quarryCorner*quarry.and(corners).count() + quarrySheltered*safe.count()
	sum += looseMove*looseMoves + looseSquare*looseSquares.count() + looseMovesPerPiece*(4*looseMoves/max(loose.count(), 1))
	sum += looseOnEdge*loose.and(edges).count() + looseCramped*loose.without(room).count() + looseStuck*loose.without(empty.neighbours()).count()
	sum += loosePair*pairs(loose) + looseExposed*loose.and(between(ownSquares)).count()
	column := loose.up().or(loose.down())
	sum += closeIn * (loose.and(own.neighbours()).count() + gaps.count() + own.and(column.left().or(column.right())).count())
	if left <= fewPieces {
		sum += lastMovesPerPiece * (looseMoves + safeMoves) / max(left, 1)
	}
	return sum
}
