package coach

// The nodes for a question about one position.
const (
	quickNodes = 2500
	lookNodes  = 14_000
	closeNodes = 110_000
)

// An effort is the nodes that a study of one game gives a position. Every move gets a quick
// look and a fuller one, the suspects a close look, and the doubtful ones a long one.
type effort struct {
	quick, fuller, close, long int
	// perPly is what the average ply may take in all.
	perPly int
}

// A node takes about twice as long in Hasami Shogi and chess as in Othello.
var (
	usualEffort  = effort{quickNodes, lookNodes, closeNodes, 400_000, 28_000}
	hasamiEffort = effort{1250, 7000, 55_000, 200_000, 18_000}
	// Many of chess's mistakes do not show in a short look.
	chessEffort = effort{1250, lookNodes, 60_000, 200_000, 27_000}
)

// A study's budget grows with the game between these lengths. A longer game shares it out.
const shortPlies, fullPlies = 60, 120

// budget gives the nodes for a game of so many plies.
func (e effort) budget(plies int) int { return e.perPly * min(max(plies, shortPlies), fullPlies) }

// share gives a position's part of a look, in a game of so many plies.
func share(nodes, plies int) int { return nodes * fullPlies / max(plies, fullPlies) }
