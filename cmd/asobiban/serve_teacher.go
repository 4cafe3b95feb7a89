package main

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"os"
	"path/filepath"
	"runtime"

	"asobiban/cmd/asobiban/internal/launch"
	"asobiban/views/paths"
)

// serveForTeacher is a double click, or --open. A second one opens the first one's page.
func serveForTeacher(ctx context.Context, c *call, settings serveSettings) error {
	err := serveWith(ctx, c, settings)
	if running, ok := errors.AsType[launch.RunningError](err); ok && running.URL != "" {
		c.window().say("window.running", running.URL)
		browse(running.URL)
		return nil
	}
	if err != nil {
		c.window().say("window.failed", "")
	}
	return err
}

func (c *call) window() window { return window{c.stdout, systemLanguage(c.getenv)} }

func newLaunch(listener net.Listener, addresses *addressBook, dsn string, stop func()) *launch.Launch {
	door, _ := listener.(*launch.Door)
	database := ""
	if !isPostgres(dsn) {
		database, _ = filepath.Abs(dsn) // The store has opened it by this path.
	}
	return &launch.Launch{Secret: rand.Text(), Door: door, Addresses: addresses.others, Database: database, Stop: stop}
}

func launchURL(base string, l *launch.Launch) string { return base + paths.LaunchWith(l.Secret) }

// memoryPath is where the port and the classroom switch are kept: beside the
// SQLite file, or where that would be.
func memoryPath(dsn string, getenv func(string) string) string {
	if isPostgres(dsn) {
		var err error
		if dsn, err = defaultDatabase(runtime.GOOS, getenv); err != nil || os.MkdirAll(filepath.Dir(dsn), 0o700) != nil {
			return os.DevNull
		}
	}
	return dsn + ".json"
}
