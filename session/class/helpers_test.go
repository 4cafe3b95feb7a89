package class

import (
	"strconv"
	"testing"

	"asobiban/game"
	"asobiban/session/internal/want"
	"asobiban/session/room"
	"asobiban/session/store"
	"asobiban/session/store/storetest"
)

const teacher = "teacher's secret"

var othello = room.Settings{Game: "othello", Rules: "plain", Hints: true}

// pupil is the secret of the nth to join, whose name is n.
func pupil(n int) string { return "pupil " + strconv.Itoa(n) }

// classOf gives a class that is not stored.
func classOf(t testing.TB, pupils int) *Class {
	c, err := newClass(teacher, othello)
	want.Err(t, err, nil)
	for n := range pupils {
		_, err := c.admit(pupil(n), "")
		want.Err(t, err, nil)
	}
	return c
}

func service(t *testing.T, dsn string) *Service {
	s, err := store.Open(t.Context(), dsn)
	want.Err(t, err, nil)
	t.Cleanup(func() { _ = s.Close() })
	return NewService(s, room.NewService(s))
}

// lesson is a stored class, with c as the last step left it.
type lesson struct {
	*Service
	t   *testing.T
	dsn string
	c   *Class
}

func newLesson(t *testing.T, dsn string, pupils int) *lesson {
	l := &lesson{Service: service(t, dsn), t: t, dsn: dsn}
	l.step(l.Create(t.Context(), teacher, othello))
	for n := range pupils {
		l.join(n)
	}
	return l
}

// pairedLesson is in its first round.
func pairedLesson(t *testing.T, pupils int) *lesson {
	l := newLesson(t, storetest.SQLite(t), pupils)
	l.pair()
	return l
}

func (l *lesson) step(c *Class, err error) {
	l.t.Helper()
	want.Err(l.t, err, nil)
	l.c = c
}

func (l *lesson) join(n int) { l.step(l.Join(l.t.Context(), l.c.Code, pupil(n), "")) }
func (l *lesson) pair()      { l.step(l.Pair(l.t.Context(), l.c.Code, teacher, len(l.c.Rounds))) }
func (l *lesson) stop()      { l.step(l.Stop(l.t.Context(), l.c.Code, teacher, len(l.c.Rounds))) }

func (l *lesson) update(change func(*Class) error) {
	l.t.Helper()
	l.step(l.Update(l.t.Context(), l.c.Code, change))
}

func (l *lesson) wall() []*room.Room {
	l.t.Helper()
	boards, err := l.Boards(l.t.Context(), l.c)
	want.Err(l.t, err, nil)
	return boards
}

func (l *lesson) boardOf(who string) *room.Room {
	l.t.Helper()
	board, err := l.BoardOf(l.t.Context(), l.c, who)
	want.Err(l.t, err, nil)
	return board
}

// moveAs places the first stone that can be placed.
func (l *lesson) moveAs(who, board string) error {
	_, err := l.rooms.Update(l.t.Context(), board, func(r *room.Room) error {
		_, err := r.Click(l.c.Player(who), r.Revision, game.NoSquare, r.Match.View(game.Nobody).Moves(nil)[0].To(), 0)
		return err
	})
	return err
}

func (l *lesson) count(table string) (rows int) {
	want.Err(l.t, storetest.Connect(l.t, l.dsn).QueryRow("SELECT count(*) FROM "+table).Scan(&rows), nil)
	return rows
}

func playerOf(r *room.Room, side game.Side) string { return pupil(int(r.Seats[side].Name)) }
