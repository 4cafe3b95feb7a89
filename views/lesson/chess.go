package lesson

import "asobiban/game/chess"

// taking is the exercise of a piece's step: its one capture.
func taking(position string) *Exercise {
	return &Exercise{Position: position, Task: "lesson.task.take_pawn", Goal: captures(1)}
}

var chessLesson = &Lesson{Game: chess.Game, Steps: []Step{
	{
		Name: "aim", Title: "lesson.title.aim", Text: "lesson.chess.aim",
		Figures: []Figure{{Position: "4k3/4Q3/4K3/8/8/8/8/8 b - -"}},
	},
	{Name: "setup", Title: "lesson.title.setup", Text: "lesson.chess.setup", Pieces: "KQRBNP", Figures: []Figure{{}}},
	{
		Name: "rook", Title: "piece.rook", Text: "lesson.chess.rook",
		Figures: []Figure{{Position: "6k1/8/3p4/8/3R4/8/8/6K1 w - -", Hints: true, From: "d4"}},
		Try:     taking("6k1/8/2p5/8/8/8/2R5/6K1 w - -"),
	},
	{
		Name: "bishop", Title: "piece.bishop", Text: "lesson.chess.bishop",
		Figures: []Figure{{Position: "4k3/8/8/8/3B4/8/8/4K3 w - -", Hints: true, From: "d4"}},
		Try:     taking("4k3/p7/8/6p1/8/8/8/2B3K1 w - -"),
	},
	{
		Name: "queen", Title: "piece.queen", Text: "lesson.chess.queen",
		Figures: []Figure{{Position: "4k3/8/8/8/8/2Q5/8/6K1 w - -", Hints: true, From: "c3"}},
		Try:     taking("4k3/8/8/1p6/8/8/8/5QK1 w - -"),
	},
	{
		Name: "king", Title: "piece.king", Text: "lesson.chess.king",
		Figures: []Figure{{Position: "6k1/8/8/8/3K4/8/8/8 w - -", Hints: true, From: "d4"}},
		Try:     taking("6k1/7p/8/8/3Kp3/8/8/8 w - -"),
	},
	{
		Name: "knight", Title: "piece.knight", Text: "lesson.chess.knight",
		Figures: []Figure{{Position: "6k1/8/8/2PPP3/3N4/8/8/6K1 w - -", Hints: true, From: "d4"}},
		Try:     taking("6k1/p7/8/3p4/8/2N5/8/6K1 w - -"),
	},
	{
		Name: "pawn", Title: "piece.pawn", Text: "lesson.chess.pawn",
		Figures: []Figure{
			{Position: "6k1/8/8/8/8/8/4P3/6K1 w - -", Hints: true, From: "e2"},
			{Position: "6k1/8/8/3pp3/4P3/8/8/6K1 w - -", Hints: true, From: "e4"},
		},
		Try: taking("6k1/8/8/2pp4/2P5/8/6P1/6K1 w - -"),
	},
	{
		Name: "promotion", Title: "lesson.title.promotion", Text: "lesson.chess.promotion",
		Figures: []Figure{{Position: "8/1P6/7k/8/8/8/8/6K1 w - -", Move: "b7b8q"}},
		Try:     &Exercise{Position: "8/4P3/7k/7p/8/8/8/1K6 w - -", Task: "lesson.task.promote", Goal: brings('P', "e8")},
	},
	{
		Name: "check", Title: "lesson.title.check", Text: "lesson.chess.check",
		Figures: []Figure{{Position: "4k3/8/8/8/8/8/R7/6K1 w - -", Move: "a2e2"}},
		Try:     &Exercise{Position: "4k3/3p1p2/8/8/8/8/1R6/6K1 w - -", Task: "lesson.task.check", Goal: givesCheck},
	},
	{
		Name: "mate", Title: "lesson.title.mate", Text: "lesson.chess.mate",
		Figures: []Figure{{Position: "6k1/5ppp/8/8/8/8/8/R5K1 w - -", Move: "a1a8"}},
		Try:     &Exercise{Position: "7k/R7/8/8/8/8/8/1R4K1 w - -", Task: "lesson.task.mate", Goal: wins},
	},
	{
		Name: "castling", Title: "lesson.title.castling", Text: "lesson.chess.castling",
		Figures: []Figure{{Position: "4k3/8/8/8/8/8/5PPP/4K2R w K -", Move: "e1g1"}},
		Try:     &Exercise{Position: "4k3/8/8/8/8/8/PPP5/R3K3 w Q -", Task: "lesson.task.castle", Goal: brings('K', "c1")},
	},
	{
		Name: "passant", Title: "lesson.title.passant", Text: "lesson.chess.passant",
		Figures: []Figure{{Position: "6k1/8/8/3pP3/8/8/8/6K1 w - d6", Move: "e5d6"}},
		Try:     &Exercise{Position: "6k1/8/8/1Pp5/8/8/8/6K1 w - c6", Task: "lesson.task.passant", Goal: captures(1)},
	},
	{
		Name: "hints", Title: "lesson.title.hints", Text: "lesson.hints", Key: movingKey,
		Figures: []Figure{{Position: "6k1/8/2p1b3/3p4/6P1/2N5/8/6K1 w - -", Hints: true, From: "c3"}},
		Try:     &Exercise{Position: "6k1/8/1p5p/3p4/4N3/8/8/6K1 w - -", Task: "lesson.task.rescue", Goal: rescues},
	},
	{
		Name: "rules", Title: "lesson.title.rules", Text: "lesson.chess.rules", ListsRules: true,
		Figures: []Figure{{Rules: "kingcapture", Position: "4k3/8/8/1B6/8/8/4P3/6K1 w - -", Move: "b5e8"}},
		Try:     &Exercise{Rules: "kingcapture", Position: "6k1/6pp/8/8/8/1Q6/8/6K1 w - -", Task: "lesson.task.take_king", Goal: wins},
	},
	{
		Name: "draw", Title: "lesson.title.draw", Text: "lesson.chess.draw",
		Figures: []Figure{{Position: "7k/5Q2/6K1/8/8/8/8/8 b - -"}},
	},
	finale("6k1/5ppp/8/8/8/8/5PPP/3Q2K1 w - -"),
}}
