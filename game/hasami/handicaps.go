package hasami

import "asobiban/game"

// The giver plays with fewer pieces, left off from the ends of the rank.
var handicaps = [2][game.MaxHandicap]string{
	game.First: {
		"ppppppppp/9/9/9/9/9/9/9/1PPPPPPPP b 0 0",
		"ppppppppp/9/9/9/9/9/9/9/1PPPPPPP1 b 0 0",
		"ppppppppp/9/9/9/9/9/9/9/2PPPPPP1 b 0 0",
		"ppppppppp/9/9/9/9/9/9/9/2PPPPP2 b 0 0",
	},
	game.Second: {
		"pppppppp1/9/9/9/9/9/9/9/PPPPPPPPP b 0 0",
		"1ppppppp1/9/9/9/9/9/9/9/PPPPPPPPP b 0 0",
		"1pppppp2/9/9/9/9/9/9/9/PPPPPPPPP b 0 0",
		"2ppppp2/9/9/9/9/9/9/9/PPPPPPPPP b 0 0",
	},
}
