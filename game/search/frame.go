package search

import "asobiban/game"

// usualMoves is room for the moves of any position met in play. Lists grow beyond it.
const usualMoves = 160

// A frame is the search's state at one ply. Its position's optional methods
// are looked up once, and are nil where the game has none.
type frame struct {
	game.Position
	evaluator Evaluator
	orderer   Orderer
	tactician Tactician
	alarmist  Alarmist
	nullMover NullMover
	counter   game.QuietCounter
	// appraiser is nil except in an analysis.
	appraiser Appraiser

	key uint64
	// urgent is what Urgent said when the move that led here was played.
	urgent bool
	// score is the evaluation, or -infinity if urgent.
	score int
	// killers are the latest quiet moves that refuted a line at this ply.
	killers [2]game.Move
	moves   []game.Move
	ranks   []int32
}

func (f *frame) reset(p game.Position) {
	*f = frame{Position: p, moves: f.moves, ranks: f.ranks, score: -infinity}
	if f.moves == nil {
		f.moves, f.ranks = make([]game.Move, 0, usualMoves), make([]int32, 0, usualMoves)
	}
	f.evaluator, _ = p.(Evaluator)
	f.orderer, _ = p.(Orderer)
	f.tactician, _ = p.(Tactician)
	f.alarmist, _ = p.(Alarmist)
	f.nullMover, _ = p.(NullMover)
	f.counter, _ = p.(game.QuietCounter)
}

// follow makes the frame the position after a move in its parent.
func (f *frame) follow(parent *frame, m game.Move) {
	f.CopyFrom(parent.Position)
	f.Play(m)
	f.urgent = f.alarmist != nil && f.alarmist.Urgent()
}

func (f *frame) evaluate() int {
	if f.evaluator == nil {
		return 100 * (f.Score(f.Turn()) - f.Score(f.Turn().Other()))
	}
	return min(max(f.evaluator.Evaluate(), -maxEvaluation), maxEvaluation)
}

func (f *frame) priority(m game.Move) int {
	if f.orderer == nil {
		return 0
	}
	return f.orderer.Priority(m)
}

func (f *frame) wasteful(m game.Move) bool { return f.appraiser != nil && f.appraiser.Gain(m) < 0 }
