package paths

// The addresses of a child's card.
const (
	Me       = "/me"
	MyCode   = Me + "/code"
	OpenCard = Me + "/open"
	Afresh   = Me + "/afresh"
	DeleteMe = Me + "/delete"
)

// PastGame is the board of a past game, for Review and Download.
func PastGame(id string) string { return Me + "/games/" + id }

// OpenCardBy asks whether to open the card that has a code.
func OpenCardBy(code string) string { return With(OpenCard, "code", code) }
