package jungle

var levels = [...]struct{ nodes, noise int }{{0, 150}, {100, 60}, {1000, 25}, {10_000, 10}, {150_000, 2}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}
