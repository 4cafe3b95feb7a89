package hasami

// The weights come from self-play, by TestTune.
var (
	classicWeights = weights{losses: [9]int{0, -1000, -2000, -3000, -4100, -5300, -6600, -8200, -9000}, moves: 2, movesPerPiece: 4, reach: 6, cramped: -40, stuck: -40, pair: -20, exposed: 20, threats: [2][2]int{{500, 700}, {100, 500}}, tempo: 50}
	shortWeights   = weights{losses: [9]int{0, -1000, -2000, -3100, -4400, -5400, -6600, -8200, -9000}, lead: [3]int{0, 300, 900}, moves: 2, movesPerPiece: 4, reach: 6, cramped: -60, stuck: -60, pair: -20, exposed: 20, lastGap: 100, threats: [2][2]int{{500, 700}, {100, 500}}, tempo: 50}
)

var margin = 60

var levels = [...]struct{ nodes, noise int }{{0, 60}, {300, 40}, {2500, 15}, {20_000, 6}, {200_000, 1}}

func (p *position) Level(level int) (nodes, noise int) {
	return levels[level-1].nodes, levels[level-1].noise
}
