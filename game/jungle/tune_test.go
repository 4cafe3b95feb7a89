package jungle

import (
	"flag"
	"testing"

	"asobiban/game"
	"asobiban/game/internal/tune"
)

var tuneGames = flag.Int("tune", 0, "improve the weights with this many games of self-play a round, and print them")

func TestTune(t *testing.T) {
	if *tuneGames == 0 {
		t.Skip("pass -tune 600 to improve the weights")
	}
	tune.Job{
		Game: Game, Rules: []string{"standard", "simple"}, Level: 3, Games: *tuneGames, Weights: tune.Ints(&tuned),
		Judge: func(p game.Position) float64 { return float64(p.(*position).judge()) },
		Odds:  350, Pull: 2e-4,
	}.Run(t, 3)
	t.Logf("%#v", tuned)
}
