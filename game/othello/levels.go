package othello

var levels = [...]struct{ nodes, noise int }{{0, 1500}, {0, 300}, {300, 150}, {5000, 60}, {300_000, 10}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}
