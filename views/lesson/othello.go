package lesson

import (
	"strings"

	"asobiban/game/othello"
)

// stones reads a position whose rows are parted by slashes, for the eye's sake.
func stones(rows string) string { return strings.ReplaceAll(rows, "/", "") }

func startWith(traps string) string { return othello.Game.Rules[0].Start + " " + traps }

// trapStep shows one of White's traps going off, and lets Black step on another.
func trapStep(kind, title, text, square string) Step {
	return Step{
		Name: kind, Title: title, Text: text,
		Figures: []Figure{{Position: startWith("O:f5:" + kind), Move: "f5"}},
		Try:     &Exercise{Position: startWith("O:" + square + ":" + kind), Task: "lesson.task.trap", Goal: firesTrap},
	}
}

var othelloLesson = &Lesson{Game: othello.Game, Steps: []Step{
	{
		Name: "aim", Title: "lesson.title.aim", Text: "lesson.othello.aim",
		Figures: []Figure{{Position: stones("XXXXXXXO/XXXXXXOO/XXOXXOXO/XXXOOXXO/XXXOXXOO/XXOXXOXO/XXXXOXXO/XXXXXXXO X")}},
	},
	{Name: "setup", Title: "lesson.title.setup", Text: "lesson.othello.setup", Pieces: "XO", Figures: []Figure{{}}},
	{
		Name: "place", Title: "lesson.title.place", Text: "lesson.othello.place",
		Figures: []Figure{{Move: "f5"}},
		Try:     &Exercise{Task: "lesson.task.flip", Goal: captures(1)},
	},
	{
		Name: "many", Title: "lesson.title.many", Text: "lesson.othello.many",
		Figures: []Figure{{Position: stones("--------/--------/-X-X----/--OOO---/-XO-----/--O-----/--------/-------- X"), Move: "d5"}},
		Try: &Exercise{
			Position: stones("--------/--------/--XO----/--XOOO--/---OX---/--------/--------/-------- X"),
			Task:     "lesson.task.flip_three", Goal: captures(3),
		},
	},
	{Name: "pass", Title: "lesson.title.pass", Text: "lesson.othello.pass"},
	{
		Name: "hints", Title: "lesson.title.hints", Text: "lesson.othello.hints",
		Key:     Key{Safe: "lesson.key.safe_stone", Danger: "lesson.key.danger_stone", Count: "lesson.key.count_stones"},
		Figures: []Figure{{Position: stones("--------/--------/--OO----/---XO---/---XX---/-----O--/--------/-------- X"), Hints: true}},
		Try: &Exercise{
			Position: stones("--------/--------/----OO--/---OX---/---XX---/--O-----/--------/-------- X"),
			Task:     "lesson.task.safe_stone", Goal: landsSafely,
		},
	},
	{
		Name: "traps", Title: "lesson.title.traps", Text: "lesson.othello.traps",
		Figures: []Figure{{Position: startWith("X:c5:skip X:e3:nullify X:f6:surround")}},
	},
	trapStep("skip", "trap.skip", "lesson.othello.skip", "d3"),
	trapStep("nullify", "trap.nullify", "lesson.othello.nullify", "c4"),
	trapStep("surround", "trap.surround", "lesson.othello.surround", "e6"),
	{Name: "rules", Title: "lesson.title.rules", Text: "lesson.othello.rules", ListsRules: true},
	{
		Name: "draw", Title: "lesson.title.draw", Text: "lesson.othello.draw",
		Figures: []Figure{{Position: stones("XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/OOOOOOOO/OOOOOOOO/OOOOOOOO/OOOOOOOO X")}},
	},
	finale(stones("--------/--------/--------/--XOO---/---XX---/--------/--------/-------- X")),
}}
