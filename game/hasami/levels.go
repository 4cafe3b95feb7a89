package hasami

var levels = [...]struct{ nodes, noise int }{{0, 28}, {0, 17}, {150, 20}, {2500, 11}, {80_000, 1}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}
