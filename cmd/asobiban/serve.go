package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"asobiban/cmd/asobiban/internal/web"
)

func serve(ctx context.Context, c *call) error {
	addr, dsn, err := serveSettings(c)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.

	listener, err := listen(addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	db, err := openDatabase(ctx, dsn)
	if err != nil {
		return err
	}

	log := slog.New(slog.NewTextHandler(c.stderr, nil))
	here, others := baseURLs(listener.Addr().(*net.TCPAddr).AddrPort(), ownAddresses())
	handler := web.New(db, web.Options{Log: log, Addresses: others, Stop: ctx.Done()})
	printAddresses(c.stdout, here, others)
	log.Info("serving", "version", cmp.Or(version, builtVersion()), "db", describeDatabase(dsn))
	defer log.Info("stopped")
	return errors.Join(serveUntilDone(ctx, listener, handler, usualLimits, log), db.Close())
}

// serveSettings takes each setting from its flag, else the environment, else the default.
func serveSettings(c *call) (addr, dsn string, err error) {
	c.flags.StringVar(&addr, "addr", "", "where to listen; :8080 lets other devices in (default: ASOBIBAN_ADDR, else "+defaultAddr+")")
	c.flags.StringVar(&dsn, "db", "", "a SQLite file or a postgres:// address (default: ASOBIBAN_DB, else a file in your data folder)")
	if _, err := c.parse(); err != nil {
		return "", "", err
	}
	if dsn = cmp.Or(dsn, c.getenv("ASOBIBAN_DB")); dsn == "" {
		if dsn, err = defaultDatabase(runtime.GOOS, c.getenv); err != nil {
			return "", "", err
		}
	}
	return cmp.Or(addr, c.getenv("ASOBIBAN_ADDR"), defaultAddr), dsn, checkDatabase(dsn)
}

func printAddresses(w io.Writer, here string, others []string) {
	lines := []string{"Asobiban is ready. Open " + here}
	for _, address := range others {
		lines = append(lines, "On other devices, type "+address)
	}
	fmt.Fprintln(w, strings.Join(lines, "\n")+"\nPress Ctrl+C to stop.")
}
