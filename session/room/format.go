package room

import (
	"math"
	"time"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/wire"
)

// formatVersion is the first byte of a stored room. A later format takes the
// next number, and decode goes on reading this one.
const formatVersion = 1

// How long a room is kept after its last change.
const (
	// playLifetime is for a room in which somebody has a seat and play has begun.
	playLifetime = 7 * 24 * time.Hour
	// idleLifetime is for any other room.
	idleLifetime = 24 * time.Hour
	// BoardLifetime is for a class's board.
	BoardLifetime = 30 * 24 * time.Hour
)

func (r *Room) lifetime() time.Duration {
	switch {
	case r.Class != "":
		return BoardLifetime
	case r.Revision == 0 || r.Seats[game.First].Free() && r.Seats[game.Second].Free():
		return idleLifetime
	}
	return playLifetime
}

func (r *Room) fields(c *wire.Codec, record *string) {
	for i := range r.Seats {
		wire.Text(c, &r.Seats[i].id)
		wire.Number(c, &r.Seats[i].Name, math.MaxInt32)
		wire.Number(c, &r.Seats[i].Computer, math.MaxInt8)
	}
	wire.Text(c, &r.maker)
	wire.Text(c, &r.Class)
	wire.Flag(c, &r.Hints)
	wire.Flag(c, &r.FromPosition)
	wire.Number(c, &r.Revision, math.MaxInt32)
	wire.Number(c, &r.began, math.MaxInt32)
	wire.Number(c, &r.Pending.Wish, Rematch)
	wire.Number(c, &r.Pending.By, game.Second)
	wire.Number(c, &r.Last.What, Stopped)
	wire.Number(c, &r.Last.Side, game.Nobody)
	wire.Number(c, &r.Last.Name, math.MaxInt32)
	wire.Text(c, record)
}

func encode(r *Room) ([]byte, time.Duration) {
	data, _ := r.Match.Record().MarshalBinary() // It never fails.
	record := string(data)
	return wire.Encode(formatVersion, func(c *wire.Codec) { r.fields(c, &record) }), r.lifetime()
}

func decode(data []byte) (*Room, error) {
	var stored string
	r := &Room{}
	err := wire.Decode(data, formatVersion, func(c *wire.Codec) { r.fields(c, &stored) })
	if err != nil {
		return nil, err
	}
	var record game.Record
	if err := record.UnmarshalBinary([]byte(stored)); err != nil {
		return nil, err
	}
	if r.Match, err = games.Load(record); err != nil {
		return nil, err
	}
	return r, nil
}
