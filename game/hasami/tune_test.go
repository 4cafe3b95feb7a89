package hasami

import (
	"flag"
	"testing"

	"asobiban/game"
	"asobiban/game/internal/tune"
)

var tuneGames = flag.Int("tune", 0, "improve the weights with this many games of self-play a round, and print them")

func TestTune(t *testing.T) {
	if *tuneGames == 0 {
		t.Skip("pass -tune 300 to improve the weights")
	}
	for rules, w := range map[string]*weights{"classic": &classicWeights, "short": &shortWeights} {
		tune.Job{
			Game: Game, Rules: []string{rules}, Level: 3, Games: *tuneGames, Weights: tune.Ints(w), Fixed: len(w.losses),
			Judge: func(p game.Position) float64 { return float64(p.(*position).judge()) / pointParts },
			Odds:  250, Pull: 2e-6,
		}.Run(t, 3)
		t.Logf("%s: %#v", rules, *w)
	}
}
