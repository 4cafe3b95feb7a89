package session

import (
	"slices"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/card"
	"asobiban/session/internal/person"
	"asobiban/session/internal/stored"
)

const loanKey = "loan"

// loan is a pupil's use of this browser for a meeting.
type loan struct {
	// Borrower is a digest of her card's ID, which opens nothing.
	Borrower person.ID `cbor:"1,keyasint"`
	// Seeds name the games that the browser had before she came.
	Seeds []uint64 `cbor:"2,keyasint,omitempty"`
}

// LendTo says which pupil's card the browser uses now, or "" for none. When
// that changes, the games that the last pupil began here are forgotten, and
// the browser's earlier ones stay. Like any change, it lasts only if saved.
func (b Browser) LendTo(pupil card.ID) {
	var last loan
	lent, borrower := b.read(loanKey, &last), person.Of(string(pupil))
	if last.Borrower == borrower {
		return
	}
	next := loan{Borrower: borrower}
	for _, kind := range games.All {
		for _, key := range [...]string{playPrefix + kind.Name, replacedPrefix + kind.Name} {
			switch seed, found := b.seedAt(kind, key); {
			case found && lent && !slices.Contains(last.Seeds, seed):
				b.put(key, nil)
			case found:
				next.Seeds = append(next.Seeds, seed)
			}
		}
	}
	if b.put(loanKey, nil); borrower != "" {
		b.put(loanKey, stored.Encode(next))
	}
}

func (b Browser) seedAt(kind *game.Game, key string) (seed uint64, found bool) {
	g, err := openGame(kind, b.get(key))
	if err != nil {
		return 0, false
	}
	return g.Match.Record().Seed, true
}
