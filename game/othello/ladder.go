package othello

import "asobiban/game/internal/skill"

// Each row is a step: nodes, noise, oversight, greed. The arena's -fit prints them.
var (
	ladder = skill.Ladder{
		skill.Of(4, 600, 3000, 950),
		skill.Of(5, 580, 2300, 700),
		skill.Of(5, 560, 1800, 510),
		skill.Of(6, 540, 1400, 370),
		skill.Of(7, 520, 1000, 270),
		skill.Of(8, 500, 800, 200),
		skill.Of(11, 410, 570, 82),
		skill.Of(14, 340, 400, 33),
		skill.Of(18, 270, 280, 13),
		skill.Of(24, 220, 200, 5),
		skill.Of(31, 180, 140, 1),
		skill.Of(40, 150, 100, 0),
		skill.Of(90, 120, 57, 0),
		skill.Of(200, 95, 32, 0),
		skill.Of(450, 76, 18, 0),
		skill.Of(1000, 60, 10, 0),
		skill.Of(3800, 39, 5, 0),
		skill.Of(14000, 25, 2, 0),
		skill.Of(53000, 16, 1, 0),
		skill.Of(200000, 10, 0, 0),
	}
)

// Ladder serves both rule sets, since a position does not know whether traps were set.
func (p *position) Ladder() *skill.Ladder { return &ladder }
