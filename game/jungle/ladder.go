package jungle

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(20, 130, 14000, 400),
		skill.Of(25, 98, 6000, 190),
		skill.Of(28, 81, 3300, 110),
		skill.Of(33, 65, 1800, 62),
		skill.Of(38, 53, 940, 35),
		skill.Of(51, 44, 520, 16),
		skill.Of(80, 35, 240, 4),
		skill.Of(120, 28, 110, 1),
		skill.Of(200, 23, 61, 0),
		skill.Of(320, 20, 38, 0),
		skill.Of(470, 17, 26, 0),
		skill.Of(690, 15, 18, 0),
		skill.Of(1000, 14, 12, 0),
		skill.Of(1500, 12, 8, 0),
		skill.Of(2800, 9, 6, 0),
		skill.Of(5000, 8, 4, 0),
		skill.Of(9600, 6, 2, 0),
		skill.Of(22000, 4, 1, 0),
		skill.Of(46000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
	simpleLadder = skill.Ladder{
		skill.Of(20, 130, 14000, 400),
		skill.Of(25, 98, 6000, 190),
		skill.Of(28, 81, 3300, 110),
		skill.Of(33, 65, 1800, 62),
		skill.Of(38, 53, 940, 35),
		skill.Of(51, 44, 520, 16),
		skill.Of(80, 35, 240, 4),
		skill.Of(120, 28, 110, 1),
		skill.Of(200, 23, 61, 0),
		skill.Of(320, 20, 38, 0),
		skill.Of(470, 17, 26, 0),
		skill.Of(690, 15, 18, 0),
		skill.Of(1000, 14, 12, 0),
		skill.Of(1500, 12, 8, 0),
		skill.Of(2800, 9, 6, 0),
		skill.Of(5000, 8, 4, 0),
		skill.Of(9600, 6, 2, 0),
		skill.Of(22000, 4, 1, 0),
		skill.Of(46000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.simple {
		return &simpleLadder
	}
	return &standardLadder
}
