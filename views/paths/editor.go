package paths

// Editor is where a position of a game is arranged.
func Editor(game string) string { return "/edit/" + game }
