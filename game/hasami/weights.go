package hasami

// tempo is the worth of having the move.
const tempo = 20

// The weights are reasoned, and those of the short rules corrected where Train clearly disagreed.
var (
	classicLosses  = [size]int{0, -1000, -2000, -3000, -4100, -5300, -6600, -8200, -9000}
	classicThreats = threatWeights{{300, 620}, {120, 570}}

	// evenWeights judge the classic rules for an analysis, where little but the pieces counts.
	evenWeights = weights{
		losses: classicLosses, threats: classicThreats,
		movesPerPiece: 2, reach: 2, cramped: -15, stuck: -30, pair: -10, exposed: 10,
	}

	shortWeights = weights{
		losses: [size]int{0, -1000, -2000, -3100, -4400, -5400, -6600, -8200, -9000},
		lead:   [3]int{0, 100, 900},
		moves:  1, movesPerPiece: 6, reach: 4, cramped: -30, stuck: -90, pair: -10, exposed: 15, lastGap: 120,
		threats: threatWeights{{300, 620}, {140, 620}},
	}
)
