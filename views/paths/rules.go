package paths

// Step explains one step of a game's lesson.
func Step(game, step string) string { return With(Rules(game), "step", step) }
