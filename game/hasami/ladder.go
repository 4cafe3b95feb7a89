package hasami

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	classicLadder = skill.Ladder{
		skill.Of(60, 34, 900, 0),
		skill.Of(73, 32, 540, 0),
		skill.Of(90, 31, 320, 0),
		skill.Of(110, 30, 180, 0),
		skill.Of(150, 29, 86, 0),
		skill.Of(210, 27, 41, 0),
		skill.Of(290, 25, 27, 0),
		skill.Of(380, 22, 20, 0),
		skill.Of(490, 20, 15, 0),
		skill.Of(500, 16, 15, 0),
		skill.Of(500, 12, 15, 0),
		skill.Of(500, 8, 15, 0),
		skill.Of(520, 6, 14, 0),
		skill.Of(880, 5, 8, 0),
		skill.Of(1700, 4, 4, 0),
		skill.Of(3400, 3, 2, 0),
		skill.Of(6700, 3, 2, 0),
		skill.Of(15000, 2, 1, 0),
		skill.Of(35000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
	shortLadder = skill.Ladder{
		skill.Of(60, 34, 1200, 0),
		skill.Of(67, 29, 800, 0),
		skill.Of(76, 24, 530, 0),
		skill.Of(84, 21, 380, 0),
		skill.Of(91, 18, 280, 0),
		skill.Of(100, 16, 210, 0),
		skill.Of(120, 15, 150, 0),
		skill.Of(150, 13, 97, 0),
		skill.Of(190, 11, 61, 0),
		skill.Of(240, 9, 38, 0),
		skill.Of(290, 8, 27, 0),
		skill.Of(380, 7, 19, 0),
		skill.Of(560, 6, 13, 0),
		skill.Of(880, 5, 8, 0),
		skill.Of(1500, 4, 4, 0),
		skill.Of(3000, 4, 2, 0),
		skill.Of(6200, 3, 2, 0),
		skill.Of(14000, 2, 1, 0),
		skill.Of(34000, 1, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.short {
		return &shortLadder
	}
	return &classicLadder
}
