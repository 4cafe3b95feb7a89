package hasami

var levels = [...]struct{ nodes, noise int }{{0, 30}, {0, 15}, {500, 12}, {4000, 8}, {100_000, 1}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}
