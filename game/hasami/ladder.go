package hasami

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	classicLadder = skill.Ladder{
		skill.Of(60, 34, 900, 0),
		skill.Of(83, 32, 390, 0),
		skill.Of(110, 30, 190, 0),
		skill.Of(150, 29, 91, 0),
		skill.Of(190, 28, 45, 0),
		skill.Of(260, 25, 30, 0),
		skill.Of(360, 22, 21, 0),
		skill.Of(490, 20, 15, 0),
		skill.Of(500, 15, 15, 0),
		skill.Of(500, 12, 15, 0),
		skill.Of(500, 8, 15, 0),
		skill.Of(520, 6, 14, 0),
		skill.Of(760, 5, 10, 0),
		skill.Of(1200, 5, 6, 0),
		skill.Of(2000, 4, 3, 0),
		skill.Of(3700, 3, 2, 0),
		skill.Of(7500, 3, 1, 0),
		skill.Of(17000, 2, 1, 0),
		skill.Of(36000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
	shortLadder = skill.Ladder{
		skill.Of(60, 34, 1200, 0),
		skill.Of(65, 30, 900, 0),
		skill.Of(72, 26, 630, 0),
		skill.Of(79, 23, 450, 0),
		skill.Of(86, 20, 330, 0),
		skill.Of(94, 18, 250, 0),
		skill.Of(110, 15, 180, 0),
		skill.Of(140, 13, 110, 0),
		skill.Of(180, 11, 67, 0),
		skill.Of(240, 9, 38, 0),
		skill.Of(300, 8, 25, 0),
		skill.Of(480, 7, 15, 0),
		skill.Of(760, 6, 9, 0),
		skill.Of(1100, 5, 6, 0),
		skill.Of(2100, 4, 3, 0),
		skill.Of(3900, 3, 2, 0),
		skill.Of(7300, 3, 1, 0),
		skill.Of(16000, 2, 1, 0),
		skill.Of(36000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.short {
		return &shortLadder
	}
	return &classicLadder
}
