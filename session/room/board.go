package room

import (
	"context"

	"asobiban/game"
	"asobiban/session/internal/person"
)

// Board describes a room that belongs to a class. Its players cannot join,
// leave or start again.
type Board struct {
	Code, Class string
	Settings    Settings
	// Seats is indexed by side.
	Seats [2]Seat
	// Revision is the first one.
	Revision int
}

// SeatFor gives a Board's seat for a person. One for the computer is Seat{Computer: level}.
func SeatFor(who string, name Name) Seat { return Seat{Name: name, id: person.Of(who)} }

// Room gives the board before its first move, without storing it.
func (b Board) Room() (*Room, error) {
	r, err := newRoom(b.Settings)
	if err != nil {
		return nil, err
	}
	r.Code, r.Class, r.Seats, r.Revision, r.began = b.Code, b.Class, b.Seats, b.Revision, b.Revision
	r.note(Opened, game.Nobody)
	return r, nil
}

// OpenBoard loads a class's board, and makes it if it is not there.
func (s *Service) OpenBoard(ctx context.Context, b Board) (r *Room, made bool, err error) {
	return s.rooms.Ensure(ctx, b.Code, b.Room)
}

// ComputerToMove gives the level at which the computer should now move, or 0.
func (r *Room) ComputerToMove() int {
	if r.Match.Scene() != game.Playing || r.Match.Outcome().Over() {
		return 0
	}
	return r.Seats[r.Match.Turn()].Computer
}

// PlayComputer makes the move that a search found for the board at revision.
func (r *Room) PlayComputer(revision int, move game.Move) error {
	if revision != r.Revision || r.ComputerToMove() == 0 {
		return ErrStale
	}
	side := r.Match.Turn()
	if err := r.Match.Play(move); err != nil {
		return err
	}
	return r.played(side)
}

// SeatComputer lets the computer take over a side of an unfinished game.
func (r *Room) SeatComputer(side game.Side, level int) error {
	if r.Seats[side].Computer > 0 || r.Match.Outcome().Over() {
		return nil
	}
	r.note(ComputerSatDown, side)
	r.Seats[side], r.Pending = Seat{Computer: level}, Offer{}
	if r.Match.Scene() == game.Setting && r.Match.Turn() == side {
		r.Revision++
	}
	return r.advanceSetting()
}

// Stop decides an unfinished game by the game's simple count.
func (r *Room) Stop() {
	if r.Match.Outcome().Over() {
		return
	}
	position, result := r.Match.View(game.Nobody), game.Draw
	switch lead := position.Score(game.First) - position.Score(game.Second); {
	case lead > 0:
		result = game.FirstWins
	case lead < 0:
		result = game.SecondWins
	}
	r.StopWith(result)
}

// StopWith ends an unfinished game with a result that was counted before.
func (r *Room) StopWith(result game.Result) {
	why := "end.stopped_ahead"
	if result == game.Draw {
		why = "end.stopped_level"
	}
	r.Match.End(game.Outcome{Result: result, Why: why})
	r.boardChanged(Stopped, game.Nobody)
}
