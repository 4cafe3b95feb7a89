package views

import (
	"context"

	"asobiban/views/internal/invite"
	roomview "asobiban/views/internal/room"
)

// Sitting is a room, or a class's board, as one browser sits at it.
type Sitting = roomview.Sitting

// Room is the screen of a room, for a player or a watcher.
func Room(ctx context.Context, given Sitting, invitation Invitation) *Screen {
	return screen(roomview.Room(ctx, given, invitation))
}

// Invitation is the way into a room or a class from another device.
type Invitation = invite.Invitation

// Reach says what stands between other devices and the address that the reader opened.
type Reach = invite.Reach

// The reaches, as package invite explains them.
const (
	Reachable      = invite.Reachable
	OpenedLocally  = invite.OpenedLocally
	LoopbackOnly   = invite.LoopbackOnly
	LoopbackByName = invite.LoopbackByName
)
