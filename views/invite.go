package views

import "asobiban/views/internal/invite"

// Invitation is the way into a room or a class from another device.
type Invitation struct {
	Code, Link string
	Reach      Reach
}

func (i Invitation) inner() invite.Invitation {
	return invite.Invitation{Code: i.Code, Link: i.Link, Reach: invite.Reach(i.Reach)}
}

// Reach says what stands between other devices and the address that the reader opened.
type Reach invite.Reach

// The reaches, as package invite explains them.
const (
	Reachable      = Reach(invite.Reachable)
	OpenedLocally  = Reach(invite.OpenedLocally)
	LoopbackOnly   = Reach(invite.LoopbackOnly)
	LoopbackByName = Reach(invite.LoopbackByName)
)
