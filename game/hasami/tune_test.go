package hasami

import (
	"flag"
	"testing"

	"asobiban/game"
	"asobiban/game/internal/tune"
)

var tuneGames = flag.Int("tune", 0, "improve the weights of the short rules with this many games of self-play a round, and print them")

func TestTune(t *testing.T) {
	if *tuneGames == 0 {
		t.Skip("pass -tune 300 to improve the weights")
	}
	tune.Job{
		Game: Game, Rules: []string{"short"}, Level: 3, Games: *tuneGames, Weights: tune.Ints(&shortWeights), Fixed: len(shortWeights.losses),
		Judge: func(p game.Position) float64 { return float64(p.(*position).judge()-tempo) / pointParts },
		Odds:  250, Pull: 2e-6,
	}.Run(t, 3)
	t.Logf("%#v", shortWeights)
}
