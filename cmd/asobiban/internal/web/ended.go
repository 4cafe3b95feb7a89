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
	s.Log.DebugContext(ctx, "a game ended", "game", g.Match.Game().Name, "why", g.Match.Outcome().Why, "shared", in != nil)
}
