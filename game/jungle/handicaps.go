package jungle

import "asobiban/game"

// The giver plays without the leopard, and then also without the tiger, the lion and the elephant.
var standardHandicaps = [2][game.MaxHandicap]string{
	game.First: {
		"l5t/1d3c1/r1p1w1e/7/7/7/E1W3R/1C3D1/T5L w",
		"l5t/1d3c1/r1p1w1e/7/7/7/E1W3R/1C3D1/6L w",
		"l5t/1d3c1/r1p1w1e/7/7/7/E1W3R/1C3D1/7 w",
		"l5t/1d3c1/r1p1w1e/7/7/7/2W3R/1C3D1/7 w",
	},
	game.Second: {
		"l5t/1d3c1/r3w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
		"l6/1d3c1/r3w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
		"7/1d3c1/r3w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
		"7/1d3c1/r3w2/7/7/7/E1W1P1R/1C3D1/T5L w",
	},
}

// The same animals go under the simple rules.
var simpleHandicaps = [2][game.MaxHandicap]string{
	game.First: {
		"l5t/1d3c1/e1p1w1r/7/7/7/R1W3E/1C3D1/T5L w",
		"l5t/1d3c1/e1p1w1r/7/7/7/R1W3E/1C3D1/6L w",
		"l5t/1d3c1/e1p1w1r/7/7/7/R1W3E/1C3D1/7 w",
		"l5t/1d3c1/e1p1w1r/7/7/7/R1W4/1C3D1/7 w",
	},
	game.Second: {
		"l5t/1d3c1/e3w1r/7/7/7/R1W1P1E/1C3D1/T5L w",
		"l6/1d3c1/e3w1r/7/7/7/R1W1P1E/1C3D1/T5L w",
		"7/1d3c1/e3w1r/7/7/7/R1W1P1E/1C3D1/T5L w",
		"7/1d3c1/4w1r/7/7/7/R1W1P1E/1C3D1/T5L w",
	},
}
