package hasami

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	classicLadder = skill.Ladder{
		skill.Of(40, 60, 3000, 0),
		skill.Of(46, 50, 1700, 0),
		skill.Of(53, 42, 1000, 0),
		skill.Of(61, 36, 590, 0),
		skill.Of(70, 30, 340, 0),
		skill.Of(80, 25, 200, 0),
		skill.Of(100, 22, 140, 0),
		skill.Of(120, 19, 94, 0),
		skill.Of(160, 16, 64, 0),
		skill.Of(190, 14, 44, 0),
		skill.Of(240, 12, 30, 0),
		skill.Of(300, 10, 20, 0),
		skill.Of(480, 8, 13, 0),
		skill.Of(780, 6, 8, 0),
		skill.Of(1200, 5, 5, 0),
		skill.Of(2000, 4, 3, 0),
		skill.Of(5000, 3, 2, 0),
		skill.Of(13000, 2, 1, 0),
		skill.Of(32000, 2, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
	shortLadder = skill.Ladder{
		skill.Of(40, 60, 3000, 0),
		skill.Of(46, 50, 1700, 0),
		skill.Of(53, 42, 1000, 0),
		skill.Of(61, 36, 590, 0),
		skill.Of(70, 30, 340, 0),
		skill.Of(80, 25, 200, 0),
		skill.Of(100, 22, 140, 0),
		skill.Of(120, 19, 94, 0),
		skill.Of(160, 16, 64, 0),
		skill.Of(190, 14, 44, 0),
		skill.Of(240, 12, 30, 0),
		skill.Of(300, 10, 20, 0),
		skill.Of(480, 8, 13, 0),
		skill.Of(780, 6, 8, 0),
		skill.Of(1200, 5, 5, 0),
		skill.Of(2000, 4, 3, 0),
		skill.Of(5000, 3, 2, 0),
		skill.Of(13000, 2, 1, 0),
		skill.Of(32000, 2, 0, 0),
		skill.Of(80000, 1, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.short {
		return &shortLadder
	}
	return &classicLadder
}
