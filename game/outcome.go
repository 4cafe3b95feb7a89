package game

// Result says who has won, if anybody.
type Result uint8

// The results.
const (
	Ongoing Result = iota
	FirstWins
	SecondWins
	Draw
)

func (r Result) String() string { return [...]string{"ongoing", "first", "second", "draw"}[r] }

// Outcome is a result with its cause. The zero value is a game that goes on.
type Outcome struct {
	Result Result
	// Why is a Reason's code, such as "end.checkmate".
	Why string
}

// Win is the outcome in which a side has won.
func Win(winner Side, why string) Outcome { return Outcome{FirstWins + Result(winner), why} }

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Ongoing }

// Winner is Nobody in a drawn or unfinished game.
func (o Outcome) Winner() Side { return [...]Side{Nobody, First, Second, Nobody}[o.Result] }
