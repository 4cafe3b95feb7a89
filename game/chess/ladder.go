package chess

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(60, 160, 1500, 0),
		skill.Of(70, 120, 1100, 0),
		skill.Of(77, 96, 710, 0),
		skill.Of(85, 77, 470, 0),
		skill.Of(99, 57, 260, 0),
		skill.Of(130, 45, 160, 0),
		skill.Of(180, 36, 91, 0),
		skill.Of(250, 28, 54, 0),
		skill.Of(350, 24, 34, 0),
		skill.Of(500, 20, 22, 0),
		skill.Of(720, 17, 15, 0),
		skill.Of(1000, 14, 10, 0),
		skill.Of(1700, 12, 6, 0),
		skill.Of(3000, 10, 4, 0),
		skill.Of(5300, 8, 3, 0),
		skill.Of(9900, 7, 2, 0),
		skill.Of(20000, 6, 1, 0),
		skill.Of(39000, 5, 1, 0),
		skill.Of(76000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
	kingCaptureLadder = skill.Ladder{
		skill.Of(60, 160, 1800, 0),
		skill.Of(74, 110, 640, 0),
		skill.Of(87, 80, 300, 0),
		skill.Of(100, 61, 160, 0),
		skill.Of(130, 48, 90, 0),
		skill.Of(170, 39, 56, 0),
		skill.Of(220, 32, 37, 0),
		skill.Of(270, 27, 24, 0),
		skill.Of(360, 23, 16, 0),
		skill.Of(530, 19, 11, 0),
		skill.Of(790, 16, 7, 0),
		skill.Of(1200, 13, 4, 0),
		skill.Of(1900, 11, 3, 0),
		skill.Of(3300, 10, 2, 0),
		skill.Of(5800, 8, 2, 0),
		skill.Of(10000, 7, 1, 0),
		skill.Of(20000, 6, 1, 0),
		skill.Of(39000, 5, 0, 0),
		skill.Of(77000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.kingCapture {
		return &kingCaptureLadder
	}
	return &standardLadder
}
