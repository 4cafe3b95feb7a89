package main

import (
	"math/rand/v2"

	"asobiban/game"
	"asobiban/game/hasami"
	"asobiban/game/jungle"
)

const (
	baselineDepth = 4
	baselineWin   = 1_000_000
)

// baselineTrials plays Hasami Shogi and Jungle against a search like that of their public engines.
func baselineTrials() []trial {
	var trials []trial
	for _, rules := range hasami.Game.Rules {
		for _, ties := range []tieBreak{atRandom, firstFound} {
			trials = append(trials, trial{"strength/hasami/" + rules.Name + "/" + string(ties), "90%, none lost", func() (verdict, error) {
				t, err := playMatch(hasami.Game, rules.Name, fullStrength, baseline(material, ties))
				return verdict{t.String(), t.percent() >= 90 && t.lost == 0}, err
			}})
		}
	}
	for _, rules := range jungle.Game.Rules {
		name := "strength/jungle/" + rules.Name
		trials = append(trials, matchTrial(name, jungle.Game, rules.Name, fullStrength, baseline(materialAndDen, atRandom), 90))
	}
	return trials
}

// A judge scores a position for the side to move.
type judge func(game.Position) int

func material(p game.Position) int { return 100 * (p.Score(p.Turn()) - p.Score(p.Turn().Other())) }

// materialAndDen adds a tenth of a rank for each step that an animal is nearer the other den.
func materialAndDen(p game.Position) int {
	width, height := len(jungle.Game.Files), len(jungle.Game.Ranks)
	var nearness [game.Nobody + 1]int
	for sq := range width * height {
		rank, aside := sq/width, max(sq%width-width/2, width/2-sq%width)
		ranksLeft := [...]int{game.First: rank, game.Second: height - 1 - rank, game.Nobody: 0}
		owner := p.At(game.Square(sq)).Owner
		nearness[owner] += height + width/2 - ranksLeft[owner] - aside
	}
	return material(p) + 10*(nearness[p.Turn()]-nearness[p.Turn().Other()])
}

// A tieBreak picks among equal moves.
type tieBreak string

const (
	atRandom tieBreak = "random"
	// firstFound shuffles one piece and leaves the rest at home, which in Hasami Shogi is a stubborn defence.
	firstFound tieBreak = "first"
)

// baseline is a plain alpha-beta search of fixed depth.
func baseline(score judge, ties tieBreak) player {
	return func(m *game.Match) (game.Move, error) {
		search := plainSearch{judge: score}
		for ply := range search.stack {
			search.stack[ply] = m.View(m.Turn())
		}
		moves := search.stack[0].Moves(nil)
		if ties == atRandom {
			rng := rand.New(rand.NewPCG(m.Record().Seed, uint64(m.Plies())))
			rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		}
		best, _ := search.best(0, moves, -2*baselineWin, 2*baselineWin)
		return best, nil
	}
}

type plainSearch struct {
	judge judge
	stack [baselineDepth + 1]game.Position
	moves [baselineDepth + 1][]game.Move
}

func (s *plainSearch) best(ply int, moves []game.Move, alpha, beta int) (best game.Move, score int) {
	for _, m := range moves {
		s.stack[ply+1].CopyFrom(s.stack[ply])
		s.stack[ply+1].Play(m)
		if score := -s.score(ply+1, -beta, -alpha); score > alpha {
			best, alpha = m, score
		}
		if alpha >= beta {
			break
		}
	}
	return best, alpha
}

func (s *plainSearch) score(ply, alpha, beta int) int {
	p := s.stack[ply]
	switch outcome := p.Outcome(); {
	case outcome.Winner() == p.Turn():
		return baselineWin - ply
	case outcome.Over():
		return ply - baselineWin
	case ply == baselineDepth:
		return s.judge(p)
	}
	s.moves[ply] = p.Moves(s.moves[ply][:0])
	_, score := s.best(ply, s.moves[ply], alpha, beta)
	return score
}
