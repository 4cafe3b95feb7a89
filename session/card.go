package session

import (
	"cmp"
	"crypto/rand"
	"time"

	"asobiban/game/games"
	"asobiban/session/card"
)

// cardKey points at a card other than the one that goes with the browser's ID.
const cardKey = "card"

// Card is this browser's own card, which is blank while it has no ID.
func (b Browser) Card() card.ID { return cmp.Or(card.ID(b.get(cardKey)), card.Of(b.ID())) }

// ClaimCard is Card for a request that will write on it. It saves the session
// if the card is new, or could otherwise outlive it.
func (b Browser) ClaimCard() (card.ID, error) {
	if b.Card() == "" {
		b.put(cardKey, []byte(card.Of(rand.Text())))
	} else if time.Until(b.manager.Deadline(b.ctx)) > longLifetime-trialLifetime {
		return b.Card(), nil
	}
	b.KeepLong()
	return b.Card(), b.Save()
}

// SetCard points the browser at a card that was carried here.
func (b Browser) SetCard(id card.ID) {
	b.put(cardKey, []byte(id))
	b.KeepLong()
}

// StartAfresh gives the browser a blank card and no games. Its rooms and classes stay.
func (b Browser) StartAfresh() {
	b.put(cardKey, []byte(card.Of(rand.Text())))
	b.ForgetGames()
}

// ForgetGames removes the browser's own games, also those set aside.
func (b Browser) ForgetGames() {
	for _, g := range games.All {
		for _, prefix := range [...]string{playPrefix, replacedPrefix, unreadablePrefix} {
			b.put(prefix+g.Name, nil)
		}
	}
	b.put(focusKey, nil)
}
