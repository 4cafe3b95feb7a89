package puzzle

import (
	"cmp"

	"asobiban/game"
)

// A kind is what the puzzles of one game have in common.
type kind struct {
	// aim is the goal that the game offers beside Win.
	aim Aim
	// margin is the least gain worth a puzzle, and the least by which any other move falls short.
	margin int
	// takeNow lets "capture in one move" stand where a slower way would do too, as it nearly always would in a corner.
	takeNow bool
	// snatching is set where the armies are in touch all over the board.
	snatching bool
	// few is the most pieces on an uncluttered board, and many the most on one that is not crowded.
	few, many int
	// decides, if set, says whether the search's points for the solution and for the next best move are far enough apart.
	decides func(best, next int) bool
	// onlyRules, if set, stands in for every rule set.
	onlyRules string
	// themes are in the order of teaching.
	themes []string
	// themeOf tests a solution for each theme. It gives "" for one that teaches none.
	themeOf func(line) string
}

var kinds = map[string]kind{"hasami": hasamiKind, "othello": othelloKind, "chess": chessKind, "jungle": jungleKind}

func (k kind) rules(played string) string { return cmp.Or(k.onlyRules, played) }

// Themes lists a game's themes, the simplest first.
func Themes(g *game.Game) []string { return append([]string(nil), kinds[g.Name].themes...) }
