package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// applicationID marks the file as ours. It spells "Asob".
	applicationID = 0x41736f62
	// smallestDatabase is one page of the smallest size.
	smallestDatabase = 512

	// With WAL and synchronous=NORMAL a commit is written but not flushed: it
	// survives the end of the process, and a power cut loses only the latest
	// commits, never the file.
	writerOptions = "_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(4000)" +
		"&_pragma=journal_size_limit(33554432)&_pragma=cache_size(-8192)"
	poolOptions = "_pragma=busy_timeout(2000)"
	// A save writes a whole page, and most rows are far smaller than the usual 4 KB.
	setUpOptions = "_pragma=page_size(2048)&_journal_mode=WAL&_txlock=immediate"
	// maxReaders bounds the memory of lists and counts: each connection has its own cache.
	maxReaders = 6
	// flushInterval is about as much play as a power cut can lose.
	flushInterval = time.Second
)

var sqliteDialect = dialect{
	version:    sqliteVersion,
	setVersion: fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %%d", applicationID),
	blob:       "BLOB",
}

type sqliteEngine struct {
	*batcher
	pool *sql.DB
	wake func(topic)
}

func openSQLite(ctx context.Context, path string, wake func(topic)) (*sqliteEngine, error) {
	if scheme, _, isURL := strings.Cut(path, "://"); isURL {
		return nil, fmt.Errorf("%s:// is not supported: give a file, or a postgres:// address", scheme)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// SQLite does not wait by itself while another process switches the file to WAL.
	for deadline := time.Now().Add(patience); ; time.Sleep(retryInterval) {
		if err = prepareFile(ctx, path); !isBusy(err) || time.Now().After(deadline) {
			break
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	pool, err := sql.Open("sqlite", fileURI(path, poolOptions))
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(maxReaders)
	pool.SetMaxIdleConns(maxReaders)
	conn, err := pool.Driver().Open(fileURI(path, poolOptions+"&"+writerOptions))
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &sqliteEngine{startBatcher(conn), pool, wake}, nil
}

func prepareFile(ctx context.Context, path string) error {
	if err := inspectFile(ctx, path); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", fileURI(path, poolOptions+"&"+setUpOptions))
	if err != nil {
		return err
	}
	defer db.Close()
	return sqliteDialect.migrate(ctx, db)
}

// inspectFile refuses a file that is not for us, without changing it.
func inspectFile(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return createPrivate(path)
	case err != nil:
		return err
	case info.IsDir() || info.Size() > 0 && info.Size() < smallestDatabase:
		return ErrForeign
	}
	// A connection that may write folds a log into the file as it closes; one
	// that may not leaves an empty log behind where there was none.
	mode := "&mode=rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		mode = "&mode=ro"
	}
	db, err := sql.Open("sqlite", fileURI(path, poolOptions+mode))
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err == nil {
		_, err = sqliteDialect.inspect(ctx, tx)
		_ = tx.Rollback()
	}
	if resultCode(err) == sqlite3.SQLITE_NOTADB {
		return ErrForeign
	}
	return err
}

// createPrivate makes an empty file that other users cannot read: it will hold the teachers' keys.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil // Another instance has just made it.
	} else if err != nil {
		return err
	}
	return file.Close()
}

func sqliteVersion(ctx context.Context, tx *sql.Tx) (int, error) {
	const query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
	var id, version, tables int
	if err := tx.QueryRowContext(ctx, query).Scan(&id, &version, &tables); err != nil {
		return 0, err
	}
	if empty := id == 0 && version == 0 && tables == 0; !empty && id != applicationID {
		return 0, ErrForeign
	}
	return version, nil
}

func fileURI(path, options string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/") // C:\games becomes /C:/games.
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
}

func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

func isBusy(err error) bool { return resultCode(err) == sqlite3.SQLITE_BUSY }

func (e *sqliteEngine) load(ctx context.Context, query string, args ...any) (Row, error) {
	answer := e.do(ctx, false, query, args)
	return answer.row, answer.err
}

func (e *sqliteEngine) write(ctx context.Context, about topic, query string, args ...any) (int64, error) {
	answer := e.do(ctx, true, query, args)
	if answer.changed > 0 && about.watchable() {
		e.wake(about)
	}
	return answer.changed, answer.err
}

func (e *sqliteEngine) scan(ctx context.Context, query string, args ...any) *sql.Row {
	return e.pool.QueryRowContext(ctx, query, args...)
}

func (e *sqliteEngine) query(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return e.pool.QueryContext(ctx, query, args...)
}

// flush puts the latest commits on the disk, while saves go on. It costs
// nothing if there are none, and a failure is made good by the next.
func (e *sqliteEngine) flush(ctx context.Context) {
	_, _ = e.pool.ExecContext(ctx, "PRAGMA wal_checkpoint(PASSIVE)")
}

func (e *sqliteEngine) close() error { return errors.Join(e.pool.Close(), e.stop()) }
