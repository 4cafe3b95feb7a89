package hasami

// The weights are reasoned, and corrected where TestTune clearly disagreed.
var (
	classicWeights = weights{
		losses: [size]int{0, -1000, -2000, -3000, -4100, -5300, -6600, -8200, -9000},
		moves:  1, movesPerPiece: 8, reach: 4, cramped: -25, stuck: -25, pair: -30, exposed: 20,
		threats: [2][2]int{{300, 620}, {120, 570}}, tempo: 20,
	}
	shortWeights = weights{
		losses: [size]int{0, -1000, -2000, -3100, -4400, -5400, -6600, -8200, -9000},
		lead:   [3]int{0, 100, 900},
		moves:  1, movesPerPiece: 6, reach: 4, cramped: -30, stuck: -90, pair: -10, exposed: 15, lastGap: 120,
		threats: [2][2]int{{300, 620}, {140, 620}}, tempo: 20,
	}
)
