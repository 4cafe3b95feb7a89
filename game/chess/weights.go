package chess

// The evaluation's weights, in hundredths of a pawn. They are fitted to games
// of self-play: "task train -- chess" refits them in place.
var (
	// These go by kind.
	material = [6]weight{{0, 0}, {81, 115}, {341, 319}, {351, 341}, {466, 572}, {1022, 1045}}
	// mobility is for each safe square that a piece reaches beyond usualReach.
	mobility = [6]weight{{0, 0}, {0, 0}, {6, 3}, {5, 3}, {2, 5}, {1, 4}}
	// cramped is for reaching at most half of usualReach.
	cramped = [6]weight{{0, 0}, {0, 0}, {-1, -9}, {-2, 0}, {1, -11}, {-1, -3}}

	// Files count from the edge, and ranks from a piece's own side.
	pawnFiles   = [4]weight{{-6, 5}, {0, 3}, {4, 2}, {6, 1}}
	pawnRanks   = [8]weight{{0, 0}, {-5, 1}, {-6, -4}, {-1, 3}, {11, 2}, {11, 21}, {9, 32}, {0, 0}}
	knightFiles = [4]weight{{-10, -16}, {3, 2}, {5, 6}, {11, 15}}
	knightRanks = [8]weight{{-11, -9}, {-7, 1}, {1, 6}, {14, 15}, {13, 10}, {23, 4}, {7, 1}, {-32, -12}}
	bishopFiles = [4]weight{{-5, -4}, {5, -2}, {4, 9}, {-1, 9}}
	bishopRanks = [8]weight{{-7, -5}, {5, -1}, {7, 10}, {1, 3}, {4, 5}, {5, 1}, {-5, 4}, {-14, -3}}
	rookFiles   = [4]weight{{-4, -3}, {-7, 3}, {4, 2}, {4, 0}}
	rookRanks   = [8]weight{{-1, -9}, {-18, 0}, {-12, -1}, {-5, 0}, {-1, 7}, {10, 10}, {22, 20}, {11, 8}}
	queenFiles  = [4]weight{{-3, -7}, {-3, 1}, {-1, 5}, {3, 13}}
	queenRanks  = [8]weight{{-3, -23}, {3, -10}, {0, 4}, {-4, 9}, {3, 13}, {2, 13}, {-1, 10}, {2, 5}}
	kingFiles   = [4]weight{{18, -21}, {28, 5}, {1, 15}, {-7, 11}}
	kingRanks   = [8]weight{{-1, -20}, {-17, -9}, {-39, 6}, {-59, 22}, {-70, 23}, {-80, 22}, {-79, 3}, {-80, -20}}

	tempo      = weight{12, 4}
	bishopPair = weight{27, 49}
	// badBishop is for each pawn of its own on a bishop's colour.
	badBishop    = weight{-3, -5}
	halfOpenFile = weight{13, 13}
	openFile     = weight{24, -13}
	outpost      = weight{23, 10}

	// Threats: by a pawn on an officer, by a lesser piece on a rook or queen, and on what is unguarded.
	pawnThreat   = weight{41, 33}
	lesserThreat = weight{38, 25}
	looseOfficer = weight{18, 16}
	loosePawn    = weight{13, 33}

	isolatedPawn = weight{-15, -5}
	doubledPawn  = weight{-10, -27}
	// These go by rank.
	linkedPawn = [8]weight{{0, 0}, {1, 1}, {5, 9}, {7, 8}, {9, 10}, {28, 32}, {51, 58}, {0, 0}}
	passedPawn = [8]weight{{0, 0}, {-3, 7}, {-3, 8}, {7, 27}, {18, 60}, {51, 101}, {90, 157}, {0, 0}}
	// These concern the square before a passed pawn, and are multiplied by a quarter of passerUrge.
	farFromEnemyKing = weight{4, 31}
	farFromOwnKing   = weight{10, -25}
	blockedPasser    = weight{-1, -17}
	freePasser       = weight{6, 43}

	// shelter goes by how far ahead of the king the nearest pawn of a file is. Last is none.
	shelter = [5]weight{{-3, 7}, {-4, -2}, {-12, -5}, {-12, -1}, {-33, 4}}
	// kingAttack is for a danger of 64.
	kingAttack = weight{137, 23}
)
