package chess

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	standardLadder = skill.Ladder{
		skill.Of(40, 300, 4000, 0),
		skill.Of(48, 220, 2400, 0),
		skill.Of(57, 160, 1400, 0),
		skill.Of(67, 120, 840, 0),
		skill.Of(80, 90, 500, 0),
		skill.Of(100, 75, 330, 0),
		skill.Of(140, 62, 220, 0),
		skill.Of(180, 51, 140, 0),
		skill.Of(230, 42, 92, 0),
		skill.Of(300, 35, 60, 0),
		skill.Of(450, 28, 37, 0),
		skill.Of(670, 23, 22, 0),
		skill.Of(1000, 19, 14, 0),
		skill.Of(1500, 15, 8, 0),
		skill.Of(3200, 12, 5, 0),
		skill.Of(7000, 9, 3, 0),
		skill.Of(15000, 7, 2, 0),
		skill.Of(32000, 5, 1, 0),
		skill.Of(70000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
	kingCaptureLadder = skill.Ladder{
		skill.Of(40, 300, 4000, 0),
		skill.Of(48, 220, 2400, 0),
		skill.Of(57, 160, 1400, 0),
		skill.Of(67, 120, 840, 0),
		skill.Of(80, 90, 500, 0),
		skill.Of(100, 75, 330, 0),
		skill.Of(140, 62, 220, 0),
		skill.Of(180, 51, 140, 0),
		skill.Of(230, 42, 92, 0),
		skill.Of(300, 35, 60, 0),
		skill.Of(450, 28, 37, 0),
		skill.Of(670, 23, 22, 0),
		skill.Of(1000, 19, 14, 0),
		skill.Of(1500, 15, 8, 0),
		skill.Of(3200, 12, 5, 0),
		skill.Of(7000, 9, 3, 0),
		skill.Of(15000, 7, 2, 0),
		skill.Of(32000, 5, 1, 0),
		skill.Of(70000, 4, 0, 0),
		skill.Of(150000, 3, 0, 0),
	}
)

func (p *position) Ladder() *skill.Ladder {
	if p.kingCapture {
		return &kingCaptureLadder
	}
	return &standardLadder
}
