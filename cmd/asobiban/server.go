package main

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/net/netutil"
)

// serverLimits bound what slow or silent clients can hold.
type serverLimits struct {
	// connections beyond this many wait their turn.
	connections int
	headerBytes int
	// response counts from the end of the header. An event stream extends its own.
	header, request, response, idle time.Duration
	// shutdown is how long requests under way may take to finish.
	shutdown time.Duration
}

// usualLimits suit a school: a thousand browsers open at most 6,000 connections,
// and the largest record comes through a 400 kbit/s link in time.
var usualLimits = serverLimits{
	connections: 20_000,
	headerBytes: 64 << 10,
	header:      15 * time.Second,
	request:     90 * time.Second,
	response:    2 * time.Minute,
	idle:        2 * time.Minute,
	shutdown:    8 * time.Second, // Docker kills after ten.
}

// serveUntilDone serves until the context ends, then lets requests finish.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, limits serverLimits, log *slog.Logger) error {
	var unused unusedConnections
	server := &http.Server{
		Handler:           handler,
		MaxHeaderBytes:    limits.headerBytes,
		ReadHeaderTimeout: limits.header,
		ReadTimeout:       limits.request,
		WriteTimeout:      limits.response,
		IdleTimeout:       limits.idle,
		ConnState:         unused.track,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(unused.close)
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, limits.connections)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), limits.shutdown)
	defer cancel()
	if server.Shutdown(grace) != nil {
		log.Warn("cut off the requests that had not finished")
	}
	return nil
}

// unusedConnections are those that browsers open ahead of need. Shutdown
// would wait five seconds for each to speak.
type unusedConnections struct{ set sync.Map }

func (u *unusedConnections) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		u.set.Store(conn, nil)
	} else {
		u.set.Delete(conn)
	}
}

func (u *unusedConnections) close() {
	for conn := range u.set.Range {
		conn.(net.Conn).Close()
	}
}
