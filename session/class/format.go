package class

import (
	"math"
	"time"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/internal/wire"
	"asobiban/session/room"
)

// formatVersion is the first byte of a stored class. A later format takes the
// next number, and decode goes on reading this one.
const formatVersion = 1

// How long a class is kept after its last change.
const (
	Lifetime = room.BoardLifetime
	// emptyLifetime is for a class that nobody has ever joined.
	emptyLifetime = 7 * 24 * time.Hour
)

// maxBoards is never reached: pairing makes a board for two pupils, and joining makes one.
const maxBoards = maxRounds*maxPupils/2 + maxJoins

func encode(c *Class) ([]byte, time.Duration) {
	lifetime := Lifetime
	if c.joins == 0 {
		lifetime = emptyLifetime
	}
	return wire.Encode(formatVersion, c.fields), lifetime
}

func decode(data []byte) (*Class, error) {
	c := &Class{}
	if err := wire.Decode(data, formatVersion, c.fields); err != nil {
		return nil, err
	}
	if c.key == "" || c.secret == "" {
		return nil, wire.ErrDamaged
	}
	return c, nil
}

func (c *Class) fields(w *wire.Codec) {
	wire.Text(w, &c.key)
	wire.Text(w, &c.secret)
	wire.List(w, &c.teachers, maxTeacherDevices, func(id *person.ID, w *wire.Codec) { wire.Text(w, id) })
	settingsFields(&c.Settings, w)
	wire.Flag(w, &c.DoorClosed)
	wire.Flag(w, &c.ShowStandings)
	wire.Flag(w, &c.deleted)
	wire.Number(w, &c.joins, maxJoins)
	wire.Number(w, &c.tickets, math.MaxInt32)
	wire.Number(w, &c.boards, maxBoards)
	wire.List(w, &c.Pupils, maxPupils, (*Pupil).fields)
	wire.List(w, &c.Claims, maxClaims, (*Claim).fields)
	wire.List(w, &c.departures, maxDepartures, (*departure).fields)
	wire.List(w, &c.Rounds, maxRounds, (*Round).fields)
}

func settingsFields(s *room.Settings, w *wire.Codec) {
	wire.Text(w, &s.Game)
	wire.Text(w, &s.Rules)
	wire.Text(w, &s.Position)
	wire.Flag(w, &s.Hints)
}

func (p *Pupil) fields(w *wire.Codec) {
	wire.Number(w, &p.Name, computer-1)
	wire.Text(w, &p.Roll)
	wire.Text(w, &p.device)
}

func (c *Claim) fields(w *wire.Codec) {
	wire.Number(w, &c.Ticket, math.MaxInt32)
	wire.Number(w, &c.Name, computer-1)
	wire.Text(w, &c.device)
}

func (d *departure) fields(w *wire.Codec) {
	wire.Text(w, &d.device)
	wire.Number(w, &d.why, Moved)
}

func (r *Round) fields(w *wire.Codec) {
	settingsFields(&r.Settings, w)
	wire.Number(w, &r.stage, stopped)
	wire.List(w, &r.games, maxPupils, (*pairing).fields)
}

func (g *pairing) fields(w *wire.Codec) {
	wire.Number(w, &g.board, maxBoards)
	wire.Number(w, &g.players[game.First], computer)
	wire.Number(w, &g.players[game.Second], computer)
	wire.Number(w, &g.result, game.Draw)
}
