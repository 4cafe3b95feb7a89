package web

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"asobiban/game"
	"asobiban/views"
	"asobiban/views/paths"
)

// launchCookie holds the launch's secret, so that no address bar projects it.
const launchCookie = "launch"

// launchRoutes exist only where somebody started the program for their own use.
func (s *server) launchRoutes(e *echo.Echo) {
	if s.Launch == nil {
		return
	}
	page(e, paths.Launch, s.asLauncher(func(c echo.Context) error { return s.showLaunch(c, http.StatusOK, nil) }))
	e.POST(paths.LaunchStop, s.asLauncher(s.stopProgram))
	if s.Launch.Database != "" {
		e.POST(paths.LaunchBackup, s.asLauncher(s.sendBackup))
	}
	if s.Launch.Door != nil {
		e.POST(paths.LaunchClassroom, s.asLauncher(s.switchClassroom))
		e.GET(paths.LaunchDevices, s.countDevices)
		e.Use(s.leadToClass)
	}
}

func (s *server) isLauncher(r *http.Request) bool {
	cookie, err := r.Cookie(launchCookie)
	return s.Launch != nil && err == nil && s.Launch.Knows(cookie.Value)
}

func (s *server) asLauncher(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if key := c.QueryParam("key"); s.Launch.Knows(key) {
			c.SetCookie(&http.Cookie{Name: launchCookie, Value: key, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
			return redirect(c, paths.Launch)
		}
		if !s.isLauncher(c.Request()) {
			return refusal{http.StatusForbidden, game.Reason{Code: "launch.not_yours"}}
		}
		return next(c)
	}
}

func (s *server) launchState() views.Launch {
	state := views.Launch{Addresses: s.addresses(), Database: s.Launch.Database}
	state.Open = len(state.Addresses) > 0
	if door := s.Launch.Door; door != nil {
		state.Switchable, state.Open, state.Devices = true, door.IsOpen(), door.Devices()
	}
	return state
}

func (s *server) showLaunch(c echo.Context, status int, why error) error {
	state := s.launchState()
	state.Refusal = why
	return render(c, status, views.LaunchPage(state))
}

// switchClassroom takes the state that is wanted, so that a double click switches once.
func (s *server) switchClassroom(c echo.Context) error {
	wanted := c.FormValue("open")
	if wanted != "yes" && wanted != "no" {
		return badField("open")
	}
	if err := s.Launch.Door.SetOpen(wanted == "yes"); err != nil {
		s.Log.Error("cannot switch the classroom", "error", err)
		return s.showLaunch(c, http.StatusConflict, game.Reason{Code: "launch.cannot_switch"})
	}
	return redirect(c, paths.Launch)
}

// countDevices answers only with news, which a screen reader then speaks once.
func (s *server) countDevices(c echo.Context) error {
	if !s.isLauncher(c.Request()) { // The page is left over from an earlier start.
		return redirect(c, paths.Launch)
	}
	state := s.launchState()
	if c.QueryParam("shown") == strconv.Itoa(state.Devices) {
		return c.NoContent(http.StatusNoContent)
	}
	return render(c, http.StatusOK, views.LaunchDevices(state))
}

func (s *server) sendBackup(c echo.Context) error {
	folder, err := os.MkdirTemp("", "asobiban-backup-")
	name := "asobiban-" + time.Now().Format(time.DateOnly) + ".db"
	if err == nil {
		defer os.RemoveAll(folder)
		err = s.db.Backup(c.Request().Context(), filepath.Join(folder, name))
	}
	if err != nil {
		s.Log.Error("cannot make a backup", "error", err)
		return s.showLaunch(c, http.StatusServiceUnavailable, game.Reason{Code: "launch.backup_failed"})
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	c.Response().Header().Set("Content-Type", "application/vnd.sqlite3")
	http.ServeFile(c.Response(), c.Request(), filepath.Join(folder, name))
	return nil
}

// stopProgram can answer, because a stop lets the requests under way finish.
func (s *server) stopProgram(c echo.Context) error {
	defer s.Launch.Stop()
	return render(c, http.StatusOK, views.StoppedPage())
}
