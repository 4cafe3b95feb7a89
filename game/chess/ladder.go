package chess

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(60, 160, 1500, 0),
		skill.Of(67, 130, 1200, 0),
		skill.Of(77, 98, 740, 0),
		skill.Of(87, 74, 440, 0),
		skill.Of(99, 56, 260, 0),
		skill.Of(120, 47, 180, 0),
		skill.Of(160, 40, 120, 0),
		skill.Of(200, 33, 77, 0),
		skill.Of(270, 27, 48, 0),
		skill.Of(400, 22, 29, 0),
		skill.Of(560, 19, 20, 0),
		skill.Of(770, 16, 13, 0),
		skill.Of(1100, 14, 9, 0),
		skill.Of(1800, 11, 5, 0),
		skill.Of(3400, 10, 4, 0),
		skill.Of(6700, 8, 3, 0),
		skill.Of(14000, 6, 2, 0),
		skill.Of(30000, 5, 1, 0),
		skill.Of(67000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
	kingCaptureLadder = skill.Ladder{
		skill.Of(60, 160, 1800, 0),
		skill.Of(73, 110, 720, 0),
		skill.Of(89, 76, 260, 0),
		skill.Of(110, 55, 120, 0),
		skill.Of(150, 43, 69, 0),
		skill.Of(210, 34, 40, 0),
		skill.Of(270, 27, 25, 0),
		skill.Of(350, 23, 17, 0),
		skill.Of(480, 20, 12, 0),
		skill.Of(630, 18, 9, 0),
		skill.Of(810, 16, 7, 0),
		skill.Of(1100, 14, 5, 0),
		skill.Of(1700, 12, 3, 0),
		skill.Of(2800, 10, 2, 0),
		skill.Of(4900, 9, 2, 0),
		skill.Of(9300, 7, 1, 0),
		skill.Of(19000, 6, 1, 0),
		skill.Of(38000, 5, 1, 0),
		skill.Of(75000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.kingCapture {
		return &kingCaptureLadder
	}
	return &standardLadder
}
