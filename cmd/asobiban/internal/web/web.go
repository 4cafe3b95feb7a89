// Package web holds the routes and handlers, a file for each feature.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"asobiban/cmd/asobiban/internal/launch"
	"asobiban/game/search"
	"asobiban/session"
	"asobiban/session/card"
	"asobiban/session/class"
	"asobiban/session/review"
	"asobiban/session/room"
	"asobiban/session/store"
	"asobiban/static"
)

// Options are what the handlers need to know of the process.
type Options struct {
	Log *slog.Logger
	// Addresses are the base URLs by which other devices reach the server.
	// There are none if it listens on loopback only.
	Addresses []string
	// Stop closes at shutdown, and ends the event streams.
	Stop <-chan struct{}
	// Launch is nil unless somebody started the program for their own use. Its
	// addresses then take the place of the ones above.
	Launch *launch.Launch
}

type server struct {
	Options
	db          *store.Store
	computer    *search.Pool
	cards       *card.Service
	rooms       *room.Service
	classes     *class.Service
	openClasses openClasses
	reviews     *review.Service
	// streams counts the open event streams.
	streams atomic.Int32
}

// New gives the whole application.
func New(db *store.Store, options Options) http.Handler {
	// The search leaves one core to the pages.
	s := &server{Options: options, db: db, computer: search.NewPool(runtime.GOMAXPROCS(0) - 1)}
	s.cards = card.NewService(db)
	s.rooms = room.NewService(db)
	s.rooms.OnEnd(func(ctx context.Context, r *room.Room) { s.gameEnded(ctx, r.Game(), r) })
	go s.rooms.KeepTime(options.Stop)
	s.classes = class.NewService(db, s.rooms)
	s.reviews = review.NewService(db, min(runtime.GOMAXPROCS(0), maxCoaches), options.Log, options.Stop)
	e := echo.New()
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if !c.Response().Committed {
			s.fail(c.Response(), c.Request(), err)
		}
	}
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			s.Log.Error("panic", "error", err, "stack", string(stack))
			return echo.ErrInternalServerError
		},
	}))
	s.playRoutes(e)
	s.recordRoutes(e)
	editorRoutes(e)
	s.roomRoutes(e)
	s.wayBackRoutes(e)
	s.classRoutes(e)
	s.lessonRoutes(e)
	s.cardRoutes(e)
	s.puzzleRoutes(e)
	s.launchRoutes(e)
	pages := s.guard(session.Wrap(db, e, s.fail))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, static.Prefix):
			static.Serve(w, r, takesGzip(r))
		case r.URL.Path == "/healthz":
			s.health(w, r)
		default:
			pages.ServeHTTP(w, r)
		}
	})
}

// page routes GET and HEAD.
func page(e *echo.Echo, path string, handler echo.HandlerFunc) {
	e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.db.Ping(r.Context()); err != nil {
		s.Log.Error("health check failed", "error", err)
		http.Error(w, "the store does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}
