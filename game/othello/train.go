//go:build train

package othello

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"

	"asobiban/game"
)

// A sample is a position with the margin that it is thought to lead to.
type sample struct {
	own, enemy uint64
	margin     float32
}

// Train rewrites weights.bin, starting from no knowledge. Each round plays games
// with the weights so far, and fits the weights to how those games went.
func Train(_ context.Context, games int, out io.Writer) error {
	rng, fitted := rand.New(rand.NewPCG(1, 1)), make([]float32, stages*stageSize)
	var samples []sample
	const shares = 36 // Those of all rounds together.
	for _, round := range []struct{ share, depth int }{{1, 1}, {2, 1}, {3, 1}, {6, 2}, {10, 2}, {14, 2}} {
		weights, samples = quantised(fitted), samples[len(samples)/3:]
		for range max(games*round.share/shares, 1) {
			samples = selfPlay(samples, round.depth, rng)
		}
		fmt.Fprintf(out, "%d positions, off by %.1f stones\n", len(samples), fit(fitted, samples, rng))
	}
	return os.WriteFile("game/othello/weights.bin", []byte(quantised(fitted)), 0o644)
}

func quantised(fitted []float32) string {
	bytes := make([]byte, len(fitted))
	for i, stones := range fitted {
		bytes[i] = byte(int8(min(max(math.Round(float64(8*stones)), -127), 127)))
	}
	return string(bytes)
}

// selfPlay adds the positions of a game. Each one's margin blends what the
// look-ahead saw with what came later, up to the next random move.
func selfPlay(samples []sample, depth int, rng *rand.Rand) []sample {
	const randomPlies, oneSlipIn, trustInLater = 6, 14, 0.75
	opening, _ := parse("plain", start)
	p, first := opening.(*position), len(samples)
	var slipped []bool
	for ply := 0; !p.over(); ply++ {
		own, enemy := p.sides()
		m, points := lookAhead(own, enemy, depth, -math.MaxInt, math.MaxInt)
		if count(p.empty()) <= 9 {
			s := solver{table: trainingTable, spend: func(int) bool { return true }}
			m, points = s.withTraps(p, -perfect-1, perfect+1)
			points *= 8 * pointsPerWeight
		}
		slip := ply < randomPlies || rng.IntN(oneSlipIn) == 0
		if slip {
			moves := p.Moves(nil)
			m = moves[rng.IntN(len(moves))]
		}
		samples = append(samples, sample{own, enemy, float32(points) / (8 * pointsPerWeight)})
		slipped = append(slipped, slip)
		p.Play(m)
	}
	for played, i := samples[first:], len(slipped)-2; i >= 0; i-- {
		if !slipped[i] {
			played[i].margin += trustInLater * (-played[i+1].margin - played[i].margin)
		}
	}
	return samples
}

var trainingTable = make(solved, 1<<12)

func lookAhead(own, enemy uint64, depth, alpha, beta int) (game.Move, int) {
	if depth == 0 {
		return 0, evaluate(own, enemy)
	}
	open, best := placements(own, enemy), game.Pass
	if open == 0 {
		if placements(enemy, own) == 0 {
			return best, 8 * pointsPerWeight * finalMargin(own, enemy)
		}
		_, points := lookAhead(enemy, own, depth, -beta, -alpha)
		return best, -points
	}
	for ; open != 0 && alpha < beta; open &= open - 1 {
		sq := bits.TrailingZeros64(open)
		flipped := flips(own, enemy, sq)
		if _, points := lookAhead(enemy^flipped, own^flipped|open&-open, depth-1, -beta, -alpha); -points > alpha {
			best, alpha = game.NewMove(game.NoSquare, game.Square(sq)), -points
		}
	}
	return best, alpha
}

// fit runs stochastic gradient descent, and gives the root mean square error.
// Samples are turned at random, and also teach the stages on either side,
// which keeps the evaluation smooth.
func fit(fitted []float32, samples []sample, rng *rand.Rand) float64 {
	var squares float64
	for _, rate := range []float32{0.006, 0.004, 0.002, 0.001} {
		squares = 0
		for range samples {
			s, dice := samples[rng.IntN(len(samples))], rng.Uint32()
			for i, turn := range []func(uint64) uint64{transpose, mirror, bits.ReverseBytes64} {
				if dice>>i&1 != 0 {
					s.own, s.enemy = turn(s.own), turn(s.enemy)
				}
			}
			var f features
			f.describe(s.own, s.enemy)
			stage, miss := fitted[stageOf(count(^(s.own|s.enemy))+rng.IntN(7)-3)*stageSize:], s.margin
			for _, index := range &f {
				miss -= stage[index]
			}
			for _, index := range &f {
				stage[index] += rate * miss
			}
			squares += float64(miss * miss)
		}
	}
	return math.Sqrt(squares / float64(len(samples)))
}
