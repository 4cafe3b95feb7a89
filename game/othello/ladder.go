package othello

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	ladder = skill.Ladder{
		skill.Of(4, 500, 3000, 1000),
		skill.Of(6, 450, 1700, 400),
		skill.Of(9, 380, 820, 120),
		skill.Of(14, 290, 450, 30),
		skill.Of(19, 240, 280, 9),
		skill.Of(27, 190, 170, 2),
		skill.Of(38, 160, 110, 0),
		skill.Of(77, 120, 67, 0),
		skill.Of(160, 98, 42, 0),
		skill.Of(290, 83, 29, 0),
		skill.Of(500, 70, 21, 0),
		skill.Of(850, 60, 15, 0),
		skill.Of(1500, 50, 10, 0),
		skill.Of(2700, 41, 7, 0),
		skill.Of(5200, 34, 5, 0),
		skill.Of(11000, 26, 3, 0),
		skill.Of(23000, 21, 2, 0),
		skill.Of(48000, 16, 1, 0),
		skill.Of(98000, 13, 0, 0),
		skill.Of(200000, 10, 0, 0),
	}
)

// Ladder serves both rule sets, since a position does not know whether traps were set.
func (p *position) Ladder() *skill.Ladder { return &ladder }
