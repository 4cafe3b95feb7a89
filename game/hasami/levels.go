package hasami

var levels = [...]struct{ nodes, noise int }{{0, 28}, {0, 17}, {150, 20}, {2500, 11}, {80_000, 1}}

// firstHunterNoise is level 1's under the classic rules, where the hunter's judgement is sharper.
const firstHunterNoise = 32

func (p *position) Level(level int) (nodes, noise int) {
	if level == 1 && !p.short {
		return levels[0].nodes, firstHunterNoise
	}
	return levels[level-1].nodes, levels[level-1].noise
}

// Finish sets in against the last three pieces, when two ahead.
func (p *position) Finish() int {
	if left := p.pieces[p.turn.Other()].count(); left <= fewPieces && p.pieces[p.turn].count() >= left+2 {
		return 600
	}
	return 0
}
