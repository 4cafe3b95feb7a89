package othello

import "asobiban/game"

var levels = [...]struct{ nodes, noise int }{{0, 200}, {0, 600}, {60, 200}, {2000, 100}, {200_000, 10}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}

// Greedy has level 1 flip as many stones as it can. That looks keen and is
// weak, whereas the evaluation beats a beginner until noise drowns it out.
func (p *position) Greedy(level int) bool { return level == 1 }

// Temptation draws a child to the squares beside an empty corner, which give it away.
// Flipping the most stones would otherwise beat a player who moves at random.
func (p *position) Temptation(m game.Move) int {
	return 600 * int(around(corners&p.empty())&^corners>>m.To()&1)
}
