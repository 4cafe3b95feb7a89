package class

import (
	"math"

	"asobiban/game"
	"asobiban/session/internal/person"
	"asobiban/session/internal/wire"
	"asobiban/session/room"
)

// The limits of format 1. Like the rest of this file, they never change.
const (
	format1Pupils = 200
	format1Rounds = 50
	format1Joins  = 1000
	format1Boards = format1Rounds*format1Pupils/2 + format1Joins
)

// readFormat1 gives a class in its first meeting, with everybody seated.
func readFormat1(data []byte) (row classRow, err error) {
	err = wire.Decode(data, 1, func(w *wire.Codec) {
		own := &row.Own
		wire.Text(w, &own.Key)
		wire.Text(w, &own.Secret)
		wire.List(w, &own.Teachers, 8, func(id *person.ID, w *wire.Codec) { wire.Text(w, id) })
		format1Settings(&row.Settings, w)
		wire.Flag(w, &row.DoorClosed)
		wire.Flag(w, &row.ShowStandings)
		wire.Flag(w, &own.Deleted)
		wire.Number(w, &own.Names, format1Joins)
		wire.Number(w, &own.Tickets, math.MaxInt32)
		wire.Number(w, &own.Boards, format1Boards)
		wire.List(w, &row.Pupils, format1Pupils, format1Pupil)
		wire.List(w, &row.Claims, 50, format1Claim)
		wire.List(w, &own.Departures, 50, format1Departure)
		wire.List(w, &row.Rounds, format1Rounds, format1Round)
		own.OldBoards, own.Meetings.Dates = own.Boards, []int64{0}
	})
	return row, err
}

func format1Settings(s *room.Settings, w *wire.Codec) {
	wire.Text(w, &s.Game)
	wire.Text(w, &s.Rules)
	wire.Text(w, &s.Position)
	wire.Flag(w, &s.Hints)
}

func format1Pupil(p *pupilRow, w *wire.Codec) {
	wire.Number(w, &p.Name, format1Joins-1)
	wire.Text(w, &p.Roll)
	wire.Text(w, &p.Seat.Device)
	p.Attendance.mark(true)
}

func format1Claim(c *claimRow, w *wire.Codec) {
	wire.Number(w, &c.Ticket, math.MaxInt32)
	wire.Number(w, &c.Name, format1Joins-1)
	wire.Text(w, &c.Device)
}

func format1Departure(d *departure, w *wire.Codec) {
	wire.Text(w, &d.Device)
	wire.Number(w, &d.Why, Moved)
}

func format1Round(r *roundRow, w *wire.Codec) {
	format1Settings(&r.Settings, w)
	wire.Number(w, &r.State.Stage, stopped)
	wire.List(w, &r.Games, format1Pupils, func(g *pairing, w *wire.Codec) {
		wire.Number(w, &g.Board, format1Boards)
		wire.Number(w, &g.Players[game.First], computer)
		wire.Number(w, &g.Players[game.Second], computer)
		wire.Number(w, &g.Result, game.Draw)
	})
	r.Plan.CountExercise = r.Settings.Position != "" // Its standings must not change.
}
