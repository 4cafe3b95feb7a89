package lesson

import "asobiban/game/jungle"

var jungleLesson = &Lesson{Game: jungle.Game, Steps: []Step{
	{
		Name: "aim", Title: "lesson.title.aim", Text: "lesson.jungle.aim",
		Figures: []Figure{{Position: "l6/3C3/7/7/7/7/7/7/7 w", Move: "d8d9"}},
	},
	{Name: "setup", Title: "lesson.title.setup", Text: "lesson.jungle.setup", Figures: []Figure{{}}},
	{
		Name: "move", Title: "lesson.title.move", Text: "lesson.jungle.move",
		Figures: []Figure{{Position: "l6/7/7/7/7/7/7/1D5/7 w", Hints: true, From: "b2"}},
		Try:     &Exercise{Task: "lesson.task.dog", Goal: brings('D', "f3")},
	},
	{
		Name: "capture", Title: "lesson.title.capture", Text: "lesson.jungle.capture", Pieces: "ELTPWDCR",
		Figures: []Figure{{Position: "7/7/2cWt2/7/7/7/7/7/7 w", Hints: true, From: "d7"}},
		Try:     &Exercise{Position: "6l/7/7/7/7/7/1eTd3/7/7 w", Task: "lesson.task.weaker", Goal: captures(1)},
	},
	{
		Name: "rat", Title: "lesson.title.rat", Text: "lesson.jungle.rat",
		Figures: []Figure{{Position: "l6/7/7/7/3e3/3R3/7/7/7 w", Move: "d4d5"}},
		Try:     &Exercise{Position: "6l/7/7/e6/R6/7/7/7/6C w", Task: "lesson.task.elephant", Goal: captures(1)},
	},
	{
		Name: "swim", Title: "lesson.title.swim", Text: "lesson.jungle.swim",
		Figures: []Figure{{Position: "l6/7/7/7/2R4/7/7/7/7 w", Hints: true, From: "c5"}},
		Try:     &Exercise{Position: "l6/7/7/7/3D2R/7/7/7/7 w", Task: "lesson.task.swim", Goal: brings('R', "f5")},
	},
	{
		Name: "jump", Title: "lesson.title.jump", Text: "lesson.jungle.jump",
		Figures: []Figure{{Position: "l6/7/7/7/3L3/7/7/7/7 w", Hints: true, From: "d5"}},
		Try:     &Exercise{Position: "6l/7/1w5/7/7/7/1T5/7/7 w", Task: "lesson.task.jump", Goal: captures(1)},
	},
	{
		Name: "traps", Title: "lesson.title.traps", Text: "lesson.jungle.traps",
		Figures: []Figure{{Position: "l6/7/7/7/7/7/7/2Ce3/7 w", Move: "c2d2"}},
		Try:     &Exercise{Position: "t6/7/7/7/7/7/7/7/4lC1 w", Task: "lesson.task.trapped", Goal: captures(1)},
	},
	{
		Name: "hints", Title: "lesson.title.hints", Text: "lesson.hints", Key: movingKey,
		Figures: []Figure{{Position: "7/7/7/7/3t3/6w/2cD2R/7/7 w", Hints: true, From: "d3"}},
		Try:     &Exercise{Position: "7/7/7/7/7/3t3/1p1D3/7/6C w", Task: "lesson.task.rescue", Goal: rescues},
	},
	{
		Name: "rules", Title: "lesson.title.rules", Text: "lesson.jungle.rules", ListsRules: true,
		Figures: []Figure{{Rules: "simple"}},
		Try:     &Exercise{Rules: "simple", Position: "l6/7/7/7/3r3/3E3/7/7/7 w", Task: "lesson.task.rat", Goal: captures(1)},
	},
	{Name: "draw", Title: "lesson.title.draw", Text: "lesson.jungle.draw"},
	finale("2C3l/7/7/7/7/7/7/1D5/7 w"),
}}
