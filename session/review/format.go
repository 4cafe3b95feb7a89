package review

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"asobiban/game"
	"asobiban/game/coach"
	"asobiban/session/internal/stored"
)

// edition is part of every key. Raising it has all games reviewed afresh.
const edition = 1

// keyOf is equal for matches with the same moves from the same start, so two players share one review.
func keyOf(m *game.Match) string {
	record := m.Record()
	moves, _ := game.Record{Game: record.Game, Rules: m.Rules().Name, Start: record.Start, Moves: record.Moves}.AppendBinary([]byte{edition})
	sum := sha256.Sum256(moves)
	return hex.EncodeToString(sum[:16])
}

// A kept review leaves out what the match itself says.
type kept struct {
	// Good holds the plies of the good moves. Any other that is no mistake is fine.
	Good     []int           `cbor:"1,keyasint,omitzero"`
	Mistakes []coach.Note    `cbor:"2,keyasint,omitzero"`
	Moments  [2][]coach.Note `cbor:"3,keyasint,omitzero"`
	Proud    [2]coach.Note   `cbor:"4,keyasint,omitzero"`
}

func encode(r coach.Review) []byte {
	k := kept{Moments: r.Moments, Proud: r.Proud}
	for _, note := range r.Notes {
		switch note.Verdict {
		case coach.Good:
			k.Good = append(k.Good, note.Ply)
		case coach.Mistake:
			k.Mistakes = append(k.Mistakes, note)
		}
	}
	return stored.Encode(k)
}

// decode reports false for a row that does not fit the match.
func decode(data []byte, m *game.Match) (coach.Review, bool) {
	var k kept
	if stored.Decode(data, &k) != nil {
		return coach.Review{}, false
	}
	r := coach.Review{Percent: 100, Moments: k.Moments, Proud: k.Proud}
	last := m.View(game.Nobody).Turn()
	for ply, move := range m.Record().Moves {
		r.Notes = append(r.Notes, coach.Note{Ply: ply, Side: last ^ game.Side((m.Plies()-ply)&1), Move: move, Verdict: coach.Fine})
	}
	outside := func(ply int) bool { return ply < 0 || ply >= len(r.Notes) }
	stray := func(note coach.Note) bool { return note.Move != 0 && outside(note.Ply) }
	if slices.ContainsFunc(k.Good, outside) || slices.ContainsFunc(slices.Concat(k.Mistakes, k.Moments[0], k.Moments[1], k.Proud[:]), stray) {
		return coach.Review{}, false
	}
	for _, ply := range k.Good {
		r.Notes[ply].Verdict = coach.Good
	}
	for _, note := range k.Mistakes {
		if note.Move != 0 {
			r.Notes[note.Ply] = note
		}
	}
	return r, true
}
