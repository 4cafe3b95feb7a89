package jungle

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(20, 300, 4000, 900),
		skill.Of(22, 240, 2900, 580),
		skill.Of(24, 190, 2100, 370),
		skill.Of(26, 150, 1500, 240),
		skill.Of(28, 120, 1100, 160),
		skill.Of(30, 90, 800, 100),
		skill.Of(40, 75, 530, 39),
		skill.Of(52, 62, 350, 15),
		skill.Of(69, 51, 230, 5),
		skill.Of(91, 42, 150, 2),
		skill.Of(120, 35, 100, 0),
		skill.Of(210, 28, 57, 0),
		skill.Of(380, 23, 32, 0),
		skill.Of(680, 19, 18, 0),
		skill.Of(1200, 15, 10, 0),
		skill.Of(2900, 10, 6, 0),
		skill.Of(7000, 7, 3, 0),
		skill.Of(17000, 5, 2, 0),
		skill.Of(41000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
	simpleLadder = skill.Ladder{
		skill.Of(20, 300, 4000, 900),
		skill.Of(22, 240, 2900, 580),
		skill.Of(24, 190, 2100, 370),
		skill.Of(26, 150, 1500, 240),
		skill.Of(28, 120, 1100, 160),
		skill.Of(30, 90, 800, 100),
		skill.Of(40, 75, 530, 39),
		skill.Of(52, 62, 350, 15),
		skill.Of(69, 51, 230, 5),
		skill.Of(91, 42, 150, 2),
		skill.Of(120, 35, 100, 0),
		skill.Of(210, 28, 57, 0),
		skill.Of(380, 23, 32, 0),
		skill.Of(680, 19, 18, 0),
		skill.Of(1200, 15, 10, 0),
		skill.Of(2900, 10, 6, 0),
		skill.Of(7000, 7, 3, 0),
		skill.Of(17000, 5, 2, 0),
		skill.Of(41000, 3, 1, 0),
		skill.Of(100000, 2, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.simple {
		return &simpleLadder
	}
	return &standardLadder
}
