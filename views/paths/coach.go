package paths

import "strconv"

// Coach shows where the game at board turned.
func Coach(board string) string { return board + "/coach" }

// CoachAt is Coach at the point that a visit's number names.
func CoachAt(board string, visit int64) string {
	return With(Coach(board), "at", strconv.FormatInt(visit, 10))
}

// Branch starts a game from one of the moves of the game at board.
func Branch(board string) string { return board + "/branch" }
