package room

import (
	"math"

	"asobiban/game"
	"asobiban/session/internal/wire"
)

// readFormat1 reads a room's first format, which is frozen.
func readFormat1(data []byte, s *storedRoom) error {
	var hints, fromPosition bool
	var revision, began int
	var record string
	g := &s.Game
	err := wire.Decode(data, 1, func(c *wire.Codec) {
		for side := range s.Seats {
			wire.Text(c, &s.Seats[side].ID)
			wire.Number(c, &s.Seats[side].Name, math.MaxInt32)
			wire.Number(c, &g.Seats[side].Level, math.MaxInt8)
		}
		wire.Text(c, &s.Maker)
		wire.Text(c, &s.Class)
		wire.Flag(c, &hints)
		wire.Flag(c, &fromPosition)
		wire.Number(c, &revision, math.MaxInt32)
		wire.Number(c, &began, math.MaxInt32)
		wire.Number(c, &s.Pending.Wish, Rematch)
		wire.Number(c, &s.Pending.By, game.Second)
		wire.Number(c, &s.Last.What, Stopped)
		wire.Number(c, &s.Last.Side, game.Nobody)
		wire.Number(c, &s.Last.Name, math.MaxInt32)
		wire.Text(c, &record)
	})
	if err == nil {
		err = g.Record.UnmarshalBinary([]byte(record))
	}
	g.Revision, g.Began = int64(revision), int64(began)
	for side := range g.Seats {
		g.Seats[side].NoHints = !hints
		g.Seats[side].Empty = s.Seats[side].ID == "" && g.Seats[side].Level == 0
	}
	if fromPosition {
		g.Terms.Position = g.Record.Start
	}
	return err
}
