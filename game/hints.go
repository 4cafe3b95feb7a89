package game

// Hint is what is known about one destination.
type Hint struct {
	To       Square
	Danger   bool
	Captures Set
}

// Destinations gives the squares that the piece on from can reach. Where
// pieces are placed, from is NoSquare.
func Destinations(p Position, from Square) Set {
	var reached Set
	for _, m := range movesFrom(p, from) {
		reached = reached.With(m.To())
	}
	return reached
}

// Hints judges each of the Destinations. The position is a Match's View.
func (g *Game) Hints(p Position, from Square) []Hint {
	moves := movesFrom(p, from)
	hints := make([]Hint, len(moves))
	after, replies := p.Clone(), make([]Move, 0, 128)
	for i, m := range moves {
		after.CopyFrom(p)
		after.Play(m)
		hints[i] = Hint{To: m.To(), Danger: g.dangerous(after, m, replies), Captures: p.Captures(m)}
	}
	return hints
}

func (g *Game) dangerous(after Position, m Move, replies []Move) bool {
	if g.Danger != nil {
		return g.Danger(after)
	}
	replies = after.Moves(replies)
	if len(replies) == 0 {
		return after.Outcome().Winner() == after.Turn()
	}
	for _, reply := range replies {
		if after.Captures(reply).Has(m.To()) {
			return true
		}
	}
	return false
}

// movesFrom gives one move for each destination: of a promotion, the first.
func movesFrom(p Position, from Square) []Move {
	all := p.Moves(make([]Move, 0, 128))
	moves := all[:0]
	var seen Set
	for _, m := range all {
		if m != Pass && m.From() == from && !seen.Has(m.To()) {
			seen = seen.With(m.To())
			moves = append(moves, m)
		}
	}
	return moves
}
