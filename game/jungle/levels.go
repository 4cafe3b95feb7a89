package jungle

var levels = [...]struct{ nodes, noise int }{{0, 110}, {0, 50}, {200, 40}, {3000, 20}, {100_000, 2}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}

// Greedy has level 1 snap up what it can, with no plan. The evaluation would
// win the race against a beginner unless noise made it pass captures by.
func (p *position) Greedy(level int) bool { return level == 1 }

// Finish sets in against the last three animals, when ahead.
func (p *position) Finish() int {
	if them := p.turn.Other(); count(p.sides[them]) <= 3 && p.Score(p.turn) > p.Score(them) {
		return 300
	}
	return 0
}
