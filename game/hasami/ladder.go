package hasami

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	classicLadder = skill.Ladder{
		skill.Of(60, 36, 1200, 0),
		skill.Of(66, 31, 840, 0),
		skill.Of(74, 26, 590, 0),
		skill.Of(82, 22, 410, 0),
		skill.Of(90, 19, 290, 0),
		skill.Of(100, 16, 200, 0),
		skill.Of(120, 14, 130, 0),
		skill.Of(160, 12, 88, 0),
		skill.Of(190, 11, 58, 0),
		skill.Of(240, 9, 38, 0),
		skill.Of(300, 8, 25, 0),
		skill.Of(480, 7, 15, 0),
		skill.Of(780, 6, 9, 0),
		skill.Of(1200, 5, 5, 0),
		skill.Of(2000, 4, 3, 0),
		skill.Of(4200, 3, 2, 0),
		skill.Of(8700, 2, 1, 0),
		skill.Of(18000, 2, 1, 0),
		skill.Of(38000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
	shortLadder = skill.Ladder{
		skill.Of(60, 34, 1200, 0),
		skill.Of(66, 29, 840, 0),
		skill.Of(74, 25, 590, 0),
		skill.Of(82, 22, 410, 0),
		skill.Of(90, 19, 290, 0),
		skill.Of(100, 16, 200, 0),
		skill.Of(120, 14, 130, 0),
		skill.Of(160, 12, 88, 0),
		skill.Of(190, 11, 58, 0),
		skill.Of(240, 9, 38, 0),
		skill.Of(300, 8, 25, 0),
		skill.Of(480, 7, 15, 0),
		skill.Of(780, 6, 9, 0),
		skill.Of(1200, 5, 5, 0),
		skill.Of(2000, 4, 3, 0),
		skill.Of(4200, 3, 2, 0),
		skill.Of(8700, 2, 1, 0),
		skill.Of(18000, 2, 1, 0),
		skill.Of(38000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.short {
		return &shortLadder
	}
	return &classicLadder
}
