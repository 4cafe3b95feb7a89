package coach

import (
	"math"

	"asobiban/game"
	"asobiban/game/search"
)

// A style is what the coach knows of one game.
type style struct {
	// slope turns the search's points into winning chances.
	slope float64
	// sharp, if not nil, reports a position in which a small lead decides.
	sharp func(Turn) bool
	// mistake is the least fall in chances that is one. Where no reason can be
	// given, it takes a fall of unexplained to be worth a child's attention.
	mistake, unexplained float64
	effort               effort
	// gifts is set where all pieces are alike, and leaving one to be taken is a mistake whatever the chances say.
	gifts bool
	// corners is set where those matter, and the count says little before the end.
	corners game.Set
	// capture and win refine the plain motifs. Either may be nil.
	capture, win func(*Reason, trace)
}

// usualStyle serves a game that has none of its own.
var usualStyle = style{slope: 0.00368, mistake: 0.18, unexplained: 0.3, effort: usualEffort}

var styles = map[string]style{
	"hasami":  {slope: 0.007, mistake: 0.15, unexplained: 0.3, effort: hasamiEffort, gifts: true, capture: sandwich, win: lastSandwich},
	"othello": {slope: 0.0012, mistake: 0.2, unexplained: 0.35, effort: usualEffort, sharp: fewStones, corners: game.Set{1 | 1<<7 | 1<<56 | 1<<63}, win: stones},
	"chess":   {slope: 0.006, mistake: 0.145, unexplained: 0.17, effort: chessEffort, sharp: onlyPawns, capture: fork, win: mate},
	"jungle":  {slope: 0.003, mistake: 0.18, unexplained: 0.35, effort: usualEffort, capture: hunt, win: den},
}

func styleOf(g *game.Game) style {
	if s, ok := styles[g.Name]; ok {
		return s
	}
	return usualStyle
}

// style is the game's, with the slope that suits the position.
func (t Turn) style() style {
	s := styleOf(t.Game)
	if s.sharp != nil && s.sharp(t) {
		s.slope *= 3
	}
	return s
}

// chances run from -1 for a sure loss to 1 for a sure win.
func (s style) chances(score search.Score) float64 {
	switch {
	case score.Won():
		return 1
	case score.Lost():
		return -1
	}
	return 2/(1+math.Exp(-s.slope*float64(score.Value))) - 1
}
