package paths

// Puzzles leads to the reader's next puzzle in a game.
func Puzzles(game string) string { return "/puzzles/" + game }

// Puzzle is one puzzle.
func Puzzle(game, id string) string { return Puzzles(game) + "/" + id }

// OfTheme keeps Puzzles, or what follows a Puzzle, to a theme, unless that is empty.
func OfTheme(path, theme string) string {
	if theme == "" {
		return path
	}
	return With(path, "theme", theme)
}

// DailyPuzzle leads to the puzzle of the day.
func DailyPuzzle(game string) string { return Puzzles(game) + "/today" }

// PuzzleThemes offers a game's puzzles by theme.
func PuzzleThemes(game string) string { return Puzzles(game) + "/themes" }

// Worksheet is a game's puzzles on paper.
func Worksheet(game string) string { return Puzzles(game) + "/sheet" }
