package search

import (
	"math"

	"asobiban/game"
)

const (
	maxPly   = 96
	maxDepth = 64

	maxEvaluation = 20_000
	// win is the score of a game won now. Each ply until then takes one off.
	win      = 30_000
	decided  = win - 1000
	infinity = win + 1
	// usualContempt is how far behind the computer must be to welcome a draw.
	usualContempt = 20
	// appraisedDepth is too near the horizon for a sacrifice to pay.
	appraisedDepth = 3
)

func isDecided(score int) bool { return score >= decided || score <= -decided }

// reductions gives the plies to take off a quiet move, by depth and place in the order.
var reductions = func() (plies [32][64]int8) {
	for depth := 1; depth < len(plies); depth++ {
		for place := 1; place < len(plies[depth]); place++ {
			plies[depth][place] = int8(0.6 + math.Log(float64(depth))*math.Log(float64(place))/2.4)
		}
	}
	return plies
}()

// visit counts a node, and scores it if there is nothing below it to search.
// A position met before is a draw: whoever repeats it once can do so again.
func (s *Searcher) visit(ply int) (score int, final bool) {
	if !s.budget.spend(1) {
		return 0, true
	}
	f := &s.frames[ply]
	f.key = f.Key()
	outcome := f.Outcome()
	switch winner := outcome.Winner(); {
	case winner != game.Nobody && winner == f.Turn():
		return win - ply, true
	case winner != game.Nobody:
		return ply - win, true
	case outcome.Over() || s.path.holds(f.key) || f.Drawn() != "":
		return s.contempt * (ply%2*2 - 1), true
	case ply == maxPly-1:
		return f.evaluate(), true
	}
	return 0, false
}

// search scores the position at a ply, exactly if that is between alpha and
// beta. Once the budget is spent, its result means nothing.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	f := &s.frames[ply]
	if f.urgent && ply < 2*s.depth {
		depth = max(depth+1, 1)
	}
	if depth <= 0 {
		return s.quiesce(ply, 0, alpha, beta)
	}
	if score, final := s.visit(ply); final {
		return score
	}
	principal := beta-alpha > 1
	if alpha, beta = max(alpha, ply-win), min(beta, win-ply-1); alpha >= beta {
		return alpha // A quicker win is already known.
	}
	known := s.transpositions.load(f.key, ply)
	if !principal && known.settles(depth, alpha, beta) {
		return known.score
	}
	f.score = -infinity
	if !f.urgent {
		f.score = s.evaluations.evaluate(f)
	}
	if !principal && !isDecided(beta) && f.score >= beta && s.staysAhead(ply, depth, beta) {
		return beta
	}
	if known.move == 0 && depth >= 5 {
		depth-- // With no move to try first, a shallower search finds one for the next pass.
	}

	f.moves = f.Moves(f.moves[:0])
	if ply == 1 {
		f.moves = s.oversight.ofReplies(f.moves, true)
	}
	s.rank(f, known.move)
	s.path.push(f.key)
	found := s.searchMoves(ply, depth, alpha, beta)
	s.path.pop()
	if found.move == 0 {
		found.move = known.move
	}
	s.transpositions.store(f.key, ply, found)
	return found.score
}

// staysAhead guesses whether a mover who stands at beta or better will stay there.
func (s *Searcher) staysAhead(ply, depth, beta int) bool {
	f, next := &s.frames[ply], &s.frames[ply+1]
	if s.margin > 0 && depth <= 5 && f.score-s.margin*depth >= beta {
		return true
	}
	afterNull := s.path.floor == len(s.path.keys) && s.path.floor > 0
	if f.nullMover == nil || depth < 2 || afterNull {
		return false
	}
	next.CopyFrom(f.Position)
	if !next.nullMover.PlayNull() {
		return false
	}
	next.urgent = next.alarmist != nil && next.alarmist.Urgent()
	floor := s.path.floor
	s.path.floor = len(s.path.keys)
	score := -s.search(ply+1, depth-3-depth/4, -beta, 1-beta)
	s.path.floor = floor
	return score >= beta
}

func (s *Searcher) searchMoves(ply, depth, alpha, beta int) entry {
	f, next := &s.frames[ply], &s.frames[ply+1]
	principal := beta-alpha > 1
	improving := ply < 2 || f.score > s.frames[ply-2].score
	best := entry{score: -infinity, depth: depth, bound: atMost}
	for i := range f.moves {
		// Once quiet moves are being skipped, their order no longer matters.
		skipping := !principal && !f.urgent && best.score > -decided && s.hopeless(f, i, depth, alpha, improving)
		if !skipping || f.ranks[i-1] >= killerRank {
			f.pick(i)
		}
		m, late := f.moves[i], i > 0 && f.ranks[i] < killerRank && !f.urgent
		if late && skipping && (depth == 1 || f.alarmist == nil) {
			break
		}
		next.follow(f, m)
		reduction := 0
		if late && !next.urgent {
			if skipping || depth <= appraisedDepth && best.score > -decided && f.wasteful(m) {
				continue
			}
			reduction = s.reduction(f, i, depth, principal)
		}
		score := s.searchMove(ply+1, depth-1, reduction, alpha, beta, i == 0)
		if s.budget.spent {
			break
		}
		best.score = max(best.score, score)
		if score > alpha {
			alpha, best.move, best.bound = score, m, exact
		}
		if score >= beta {
			best.bound = atLeast
			s.learn(f, i, depth)
			break
		}
	}
	return best
}

// hopeless guesses whether the quiet moves from place i on all fail to reach alpha.
func (s *Searcher) hopeless(f *frame, i, depth, alpha int, improving bool) bool {
	if s.margin == 0 || depth > 5 || isDecided(alpha) {
		return false
	}
	enough := 4 + depth*depth
	if improving {
		enough *= 2
	}
	return i >= enough || f.score+s.margin*(depth+1) <= alpha
}

func (s *Searcher) reduction(f *frame, i, depth int, principal bool) int {
	if depth < 3 || i < 2 {
		return 0
	}
	plies := int(reductions[min(depth, 31)][min(i, 63)]) - int(*s.history.of(f.Turn(), f.moves[i]))/(maxHistory/2)
	if principal {
		plies--
	}
	return min(max(plies, 0), depth-2)
}

// searchMove scores the move that led to a ply, for the side that made it.
// Any but the first move is expected to fail, so that is tested cheaply first.
func (s *Searcher) searchMove(ply, depth, reduction, alpha, beta int, first bool) int {
	if !first {
		score := -s.search(ply, depth-reduction, -alpha-1, -alpha)
		if score > alpha && reduction > 0 {
			score = -s.search(ply, depth, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(ply, depth, -beta, -alpha)
}
