package chess

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(60, 160, 2000, 0),
		skill.Of(68, 130, 1200, 0),
		skill.Of(77, 95, 710, 0),
		skill.Of(88, 72, 420, 0),
		skill.Of(100, 55, 250, 0),
		skill.Of(130, 45, 160, 0),
		skill.Of(170, 37, 100, 0),
		skill.Of(230, 30, 63, 0),
		skill.Of(300, 25, 40, 0),
		skill.Of(450, 21, 25, 0),
		skill.Of(670, 17, 16, 0),
		skill.Of(1000, 14, 10, 0),
		skill.Of(1500, 12, 6, 0),
		skill.Of(2900, 10, 4, 0),
		skill.Of(5600, 8, 3, 0),
		skill.Of(11000, 7, 2, 0),
		skill.Of(21000, 6, 1, 0),
		skill.Of(40000, 5, 1, 0),
		skill.Of(78000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
	kingCaptureLadder = skill.Ladder{
		skill.Of(60, 160, 1800, 0),
		skill.Of(68, 130, 970, 0),
		skill.Of(77, 100, 520, 0),
		skill.Of(88, 77, 280, 0),
		skill.Of(100, 60, 150, 0),
		skill.Of(130, 48, 91, 0),
		skill.Of(170, 39, 55, 0),
		skill.Of(230, 31, 33, 0),
		skill.Of(300, 25, 20, 0),
		skill.Of(450, 21, 13, 0),
		skill.Of(670, 17, 8, 0),
		skill.Of(1000, 14, 5, 0),
		skill.Of(1500, 12, 3, 0),
		skill.Of(2900, 10, 2, 0),
		skill.Of(5600, 8, 2, 0),
		skill.Of(11000, 7, 1, 0),
		skill.Of(21000, 6, 1, 0),
		skill.Of(40000, 5, 0, 0),
		skill.Of(78000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.kingCapture {
		return &kingCaptureLadder
	}
	return &standardLadder
}
