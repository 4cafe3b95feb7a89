package game

// Reason says why something was refused, as a code for the views to word.
// The zero value means that nothing was.
type Reason struct {
	// Code is the message's name in the catalogues, such as "refused.jump".
	Code string
	// N and Text fill the message's blanks.
	N    int
	Text string
}

func (r Reason) Error() string {
	if r.Text == "" {
		return r.Code
	}
	return r.Code + ": " + r.Text
}

// The refusals that all games share.
var (
	ErrOver     = Reason{Code: "refused.over"}
	ErrNoPiece  = Reason{Code: "refused.no_piece"}
	ErrNotYours = Reason{Code: "refused.not_yours"}
	// ErrFriend is for a step that only a piece of one's own stands in the way
	// of. Click shows it while it switches the selection to that piece.
	ErrFriend    = Reason{Code: "refused.friend"}
	ErrNoPass    = Reason{Code: "refused.pass"}
	errNotNow    = Reason{Code: "refused.not_now"}
	errMalformed = Reason{Code: "input.move"}
)
