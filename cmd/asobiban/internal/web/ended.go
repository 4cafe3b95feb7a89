package web

import (
	"context"

	"asobiban/session/play"
	"asobiban/session/room"
)

// gameEnded runs once a game's end has been saved, however it ended. in is the
// room or class's board, and nil for a browser's own game. Only then is ctx
// sure to be a player's request. A game that is undone may end again.
func (s *server) gameEnded(ctx context.Context, g *play.Game, in *room.Room) {
	ctx = context.WithoutCancel(ctx) // A child who closes the tab has still won.
	var err error
	if in != nil {
		err = s.cards.AddRoom(ctx, in)
	} else if id, failure := s.claimCard(ctx); id == "" {
		err = failure
	} else {
		err = s.cards.AddGame(ctx, id, g)
	}
	if err != nil { // The move stands, so the player is not told that it failed.
		s.Log.Error("a finished game is missing from a card", "error", err)
	}
}
