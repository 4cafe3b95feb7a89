package paths

// Preview says what a move to a square of the game at board captures.
func Preview(board, square string) string { return With(board+"/preview", "square", square) }
