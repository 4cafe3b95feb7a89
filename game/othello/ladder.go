package othello

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	ladder = skill.Ladder{
		skill.Of(4, 500, 3000, 900),
		skill.Of(5, 470, 2200, 580),
		skill.Of(6, 450, 1600, 370),
		skill.Of(7, 420, 1200, 240),
		skill.Of(8, 400, 900, 150),
		skill.Of(11, 340, 620, 64),
		skill.Of(14, 290, 430, 27),
		skill.Of(18, 240, 300, 11),
		skill.Of(24, 210, 210, 4),
		skill.Of(31, 180, 140, 1),
		skill.Of(40, 150, 100, 0),
		skill.Of(83, 120, 64, 0),
		skill.Of(170, 97, 41, 0),
		skill.Of(360, 78, 26, 0),
		skill.Of(730, 62, 16, 0),
		skill.Of(1500, 50, 10, 0),
		skill.Of(5100, 34, 5, 0),
		skill.Of(17000, 23, 2, 0),
		skill.Of(59000, 15, 1, 0),
		skill.Of(200000, 10, 0, 0),
	}
)

// Ladder serves both rule sets, since a position does not know whether traps were set.
func (p *position) Ladder() *skill.Ladder { return &ladder }
