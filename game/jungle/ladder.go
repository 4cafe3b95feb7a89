package jungle

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(20, 130, 14000, 400),
		skill.Of(23, 110, 7900, 240),
		skill.Of(26, 89, 4500, 140),
		skill.Of(30, 73, 2500, 85),
		skill.Of(35, 61, 1400, 51),
		skill.Of(40, 50, 800, 30),
		skill.Of(52, 44, 510, 15),
		skill.Of(68, 38, 320, 7),
		skill.Of(89, 33, 200, 3),
		skill.Of(120, 29, 130, 1),
		skill.Of(150, 25, 80, 0),
		skill.Of(270, 21, 46, 0),
		skill.Of(480, 17, 26, 0),
		skill.Of(840, 14, 15, 0),
		skill.Of(1500, 12, 8, 0),
		skill.Of(3500, 9, 5, 0),
		skill.Of(8000, 6, 3, 0),
		skill.Of(19000, 4, 1, 0),
		skill.Of(43000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
	simpleLadder = skill.Ladder{
		skill.Of(20, 130, 14000, 400),
		skill.Of(23, 110, 7900, 240),
		skill.Of(26, 89, 4500, 140),
		skill.Of(30, 73, 2500, 85),
		skill.Of(35, 61, 1400, 51),
		skill.Of(40, 50, 800, 30),
		skill.Of(52, 44, 510, 15),
		skill.Of(68, 38, 320, 7),
		skill.Of(89, 33, 200, 3),
		skill.Of(120, 29, 130, 1),
		skill.Of(150, 25, 80, 0),
		skill.Of(270, 21, 46, 0),
		skill.Of(480, 17, 26, 0),
		skill.Of(840, 14, 15, 0),
		skill.Of(1500, 12, 8, 0),
		skill.Of(3500, 9, 5, 0),
		skill.Of(8000, 6, 3, 0),
		skill.Of(19000, 4, 1, 0),
		skill.Of(43000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.simple {
		return &simpleLadder
	}
	return &standardLadder
}
