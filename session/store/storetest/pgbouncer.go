package storetest

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// ThroughPgBouncer puts a pooler in session mode before a Postgres's database,
// and gives the new address. It skips or fails as StartPostgres does.
func ThroughPgBouncer(t testing.TB, dsn string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal("PgBouncer is missing")
	} else if err != nil {
		t.Skip("skipped: PgBouncer is not installed")
	}
	address, _ := url.Parse(dsn)
	port := freePort(t)
	settings := fmt.Sprintf("[databases]\n* = host=127.0.0.1 port=%s user=postgres\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = session\ndefault_pool_size = 60\n",
		address.Port(), port)
	dir, err := os.MkdirTemp("", "asobiban-pgbouncer-") // Not t.TempDir, whose parent the pooler's user could not enter.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	pooler := exec.Command(program, "-q", "pgbouncer.ini")
	pooler.Dir = dir
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "pgbouncer.ini"), []byte(settings), 0o644), dropRoot(pooler), pooler.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	address.Host = net.JoinHostPort("127.0.0.1", strconv.Itoa(port))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address.Host); err == nil {
			_ = conn.Close()
			return address.String()
		}
	}
	t.Fatal("PgBouncer did not start")
	return ""
}
