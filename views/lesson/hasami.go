package lesson

import "asobiban/game/hasami"

var hasamiLesson = &Lesson{Game: hasami.Game, Steps: []Step{
	{
		Name: "aim", Title: "lesson.title.aim", Text: "lesson.hasami.aim",
		Figures: []Figure{{Position: "9/9/2p6/9/3Pp4/9/9/5P3/9 b", Move: "4h4e"}},
	},
	{Name: "setup", Title: "lesson.title.setup", Text: "lesson.hasami.setup", Pieces: "Pp", Figures: []Figure{{}}},
	{
		Name: "move", Title: "lesson.title.move", Text: "lesson.hasami.move",
		Figures: []Figure{{Position: "p7p/9/9/9/1p2P4/9/9/4P4/9 b", Hints: true, From: "5e"}},
		Try:     &Exercise{Task: "lesson.task.star", Goal: brings('P', "5e")},
	},
	{
		Name: "capture", Title: "lesson.title.capture", Text: "lesson.hasami.capture",
		Figures: []Figure{{Position: "p7p/9/9/1P7/4p4/4P4/9/9/9 b", Move: "8d5d"}},
		Try:     &Exercise{Position: "1p5p1/9/9/4P4/4p4/1P7/9/9/7P1 b", Task: "lesson.task.sandwich", Goal: captures(1)},
	},
	{
		Name: "many", Title: "lesson.title.many", Text: "lesson.hasami.many",
		Figures: []Figure{{Position: "p7p/9/5P3/5p3/2Ppp4/9/9/5P3/9 b", Move: "4h4e"}},
		Try:     &Exercise{Position: "p7p/9/2P6/2p6/2p6/7P1/9/4Pp3/6P2 b", Task: "lesson.task.take_two", Goal: captures(2)},
	},
	{
		Name: "between", Title: "lesson.title.between", Text: "lesson.hasami.between",
		Figures: []Figure{{Position: "9/9/9/9/3p1p3/9/9/4P4/P8 b", Move: "5h5e"}},
	},
	{
		Name: "hints", Title: "lesson.title.hints", Text: "lesson.hints", Key: movingKey,
		Figures: []Figure{{Position: "5p1p1/9/3p5/9/5pP2/9/4P4/9/9 b", Hints: true, From: "5g"}},
		Try:     &Exercise{Position: "5p3/9/9/9/3pP4/9/3p5/9/1P7 b", Task: "lesson.task.rescue", Goal: rescues},
	},
	{
		Name: "rules", Title: "lesson.title.rules", Text: "lesson.hasami.rules", ListsRules: true,
		Figures: []Figure{{Rules: "short", Position: "pP5pp/9/9/9/P8/9/9/9/9 b", Move: "9e9b"}},
		Try:     &Exercise{Rules: "short", Position: "pp7/9/9/9/9/9/9/8P/2P5p b", Task: "lesson.task.corner", Goal: captures(1)},
	},
	{Name: "draw", Title: "lesson.title.draw", Text: "lesson.hasami.draw"},
	finale("9/1p7/9/9/9/2P6/6p2/6P2/9 b"),
}}
