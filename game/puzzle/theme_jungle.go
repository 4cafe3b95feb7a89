package puzzle

var jungleKind = kind{
	aim: Gain, margin: 1, few: 7, many: 11,
	themes:  []string{"catch", "den", "rat", "jump", "trap", "escape", "double-threat", "chase"},
	themeOf: jungleTheme,
}

func jungleTheme(l line) string {
	to := func(ply int) byte { return l.piece(ply, l.Solution[ply].To()) }
	switch {
	case l.defends():
		return "escape"
	case l.Goal.Aim == Win && l.end().Outcome().Why == "end.den":
		return "den"
	case l.anyOwn(func(ply int) bool { return l.takes(ply) && l.Game.Terrain(l.Solution[ply].To()) == "trap" }):
		return "trap"
	case l.anyOwn(func(ply int) bool { return l.mover(ply) == 'R' && to(ply) == 'E' }):
		return "rat"
	case l.anyOwn(func(ply int) bool { return l.way(l.Solution[ply].From(), l.Solution[ply].To()).length() > 1 }):
		return "jump"
	case l.Turns() == 1:
		return "catch"
	case l.threatensTwo():
		return "double-threat"
	}
	return "chase"
}
