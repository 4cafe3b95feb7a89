package web

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"asobiban/cmd/asobiban/internal/launch"
	"asobiban/session/room"
	"asobiban/views/paths"
)

const (
	// inViewFor bridges a reload, or the gap between two polls.
	inViewFor = 15 * time.Second
	// openFor is how long a class counts as open after its page was left: a double lesson.
	openFor = 2 * time.Hour
)

// openClasses are those that the teacher's own computer has shown lately. The
// store also holds last term's, and any that a pupil made.
type openClasses struct {
	mu     sync.Mutex
	byCode map[string]*showing
}

type showing struct {
	// requests counts those under way, such as an event stream.
	requests int
	ended    time.Time
}

// show counts a class as in view until done is called.
func (o *openClasses) show(code string) (done func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	maps.DeleteFunc(o.byCode, func(_ string, s *showing) bool { return s.requests == 0 && time.Since(s.ended) > openFor })
	if o.byCode == nil {
		o.byCode = map[string]*showing{}
	}
	if o.byCode[code] == nil {
		o.byCode[code] = &showing{}
	}
	s := o.byCode[code]
	s.requests++
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		s.requests, s.ended = s.requests-1, time.Now()
	}
}

func (o *openClasses) forget(code string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(o.byCode, code)
}

func (o *openClasses) shownWithin(span time.Duration) (codes []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for code, s := range o.byCode {
		if s.requests > 0 || time.Since(s.ended) < span {
			codes = append(codes, code)
		}
	}
	return codes
}

// leadToClass sends other devices from the bare address to the one open class,
// since a code is hard to type at seven. They still join by its button.
func (s *server) leadToClass(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if launch.FromOtherDevice(r) {
			if r.URL.Path == paths.Home && r.Method == http.MethodGet {
				if code := s.onlyOpenClass(r.Context()); code != "" {
					return redirect(c, paths.Class(code))
				}
			}
			return next(c)
		}
		code, isClass := room.ParseCode(typedCode(c))
		if !isClass || !strings.HasPrefix(r.URL.Path, paths.Class("")) {
			return next(c)
		}
		defer s.openClasses.show(code)()
		err := next(c)
		if c.Response().Status == http.StatusNotFound {
			s.openClasses.forget(code)
		}
		return err
	}
}

// onlyOpenClass gives the code of the class in view, or else of the one shown
// lately. It gives "" if there are several, or that one's door is closed.
func (s *server) onlyOpenClass(ctx context.Context) string {
	for _, span := range [...]time.Duration{inViewFor, openFor} {
		doorClosed := false
		codes := slices.DeleteFunc(s.openClasses.shownWithin(span), func(code string) bool {
			class, err := s.classes.Read(ctx, code)
			doorClosed = doorClosed || err == nil && class.DoorClosed
			return err != nil
		})
		if len(codes) == 1 && !doorClosed {
			return codes[0]
		} else if len(codes) > 0 {
			break
		}
	}
	return ""
}
