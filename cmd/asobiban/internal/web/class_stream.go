package web

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"asobiban/session/class"
	"asobiban/session/store"
)

// wallPace is the least time between two events for the teacher. The moves of
// that second travel together, so a busy class cannot swamp an old PC.
const wallPace = time.Second

// streamClass tells a page of changes. It ends when the class does, and the
// page then finds that out by polling.
func (s *server) streamClass(c echo.Context, v *classVisit) error {
	ctx, watcher := c.Request().Context(), s.db.Watch(store.Classes, v.Code)
	follow := s.followWall(ctx, watcher, v.Code)
	if !v.IsTeacher(v.who) {
		follow = s.followPupil(ctx, watcher, v.Code, v.who)
		_, joined := v.Pupil(v.who)
		if _, asking := v.ClaimOf(v.who); joined || asking {
			defer s.classes.Attend(v.Code, v.who)()
		}
	}
	if err := follow(); err != nil {
		watcher.Close()
		return err
	}
	v.Class = nil // A stream outlasts the class as it was.
	v.browser.Release()
	return s.stream(c, watcher, follow)
}

// followWall keeps the watcher on all the boards of the latest round.
func (s *server) followWall(ctx context.Context, watcher *store.Watcher, code string) func() error {
	wait := paced(ctx, s.Stop, watcher.C)
	return func() error {
		wait()
		lesson, err := s.classes.Load(ctx, code)
		if err == nil {
			watcher.Set(store.Rooms, lesson.BoardCodes()...)
		}
		return err
	}
}

// paced gives a function that returns at most once in wallPace. It takes any
// signal that came meanwhile, which the next event covers.
func paced(ctx context.Context, stop, signals <-chan struct{}) (wait func()) {
	var due time.Time
	return func() {
		select {
		case <-time.After(time.Until(due)):
		case <-ctx.Done():
		case <-stop:
		}
		due = time.Now().Add(wallPace)
		select {
		case <-signals:
		default:
		}
	}
}

// pupilState is all that a pupil's live pages depend on.
type pupilState struct {
	joined, playing, standings bool
	pupil                      class.Pupil
	ticket                     int
	board                      string
	version                    int64
	connected                  [2]bool
}

// followPupil keeps the watcher on a pupil's board. Every arrival signals the
// whole class, so it passes on only what changes this pupil's page.
func (s *server) followPupil(ctx context.Context, watcher *store.Watcher, code, who string) func() error {
	var last *pupilState
	return func() error {
		lesson, err := s.classes.Load(ctx, code)
		if err != nil {
			return err
		}
		asked, _ := lesson.ClaimOf(who)
		now := pupilState{playing: lesson.Playing(), standings: lesson.ShowStandings, ticket: asked.Ticket, board: lesson.BoardCodeOf(who)}
		now.pupil, now.joined = lesson.Pupil(who)
		watcher.Set(store.Rooms, now.board)
		board, err := s.classes.BoardOf(ctx, lesson, who)
		if err != nil {
			return err
		}
		if board != nil {
			now.version, now.connected = board.Version, s.connectedAt(lesson, board)
		}
		if last != nil && *last == now {
			return errNoNews
		}
		last = &now
		return nil
	}
}
