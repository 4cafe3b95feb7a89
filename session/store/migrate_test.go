package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"asobiban/session/internal/want"
	"asobiban/session/store/storetest"
)

func startsTogether(t *testing.T, dsn string) {
	var group errgroup.Group
	for range 6 {
		group.Go(func() error {
			s, err := Open(t.Context(), dsn)
			if err != nil {
				return err
			}
			defer s.Close()
			return s.Ping(t.Context())
		})
	}
	want.Err(t, group.Wait(), nil)
}

func migratesFormatOne(t *testing.T, dsn string) {
	d := dialectOf(dsn)
	// It was last used so long ago that, by the calendar, every row has expired.
	saved := time.Now().AddDate(0, 0, -40)
	script := strings.ReplaceAll(migrations[0], "BLOB", d.blob) + fmt.Sprintf(d.setVersion, 1) + ";" +
		forEach(fmt.Sprintf("INSERT INTO # VALUES ('old', 7, %d, %d, CAST('#' AS %s));", saved.AddDate(0, 0, 30).UnixMilli(), saved.UnixMilli(), d.blob),
			"sessions", "rooms", "classes")
	change(t, dsn, script)
	s := open(t, dsn)
	s.sweep(t.Context())
	want.Err(t, s.Ping(t.Context()), nil)
	for _, kind := range []Kind{Sessions, Rooms, Classes} {
		wantRow(t, s, kind, "old", kinds[kind].table, 7)
		want.Err(t, s.Save(t.Context(), kind, "old", row("played on", 7)), nil)
	}
	for kind := range kinds {
		want.Err(t, s.Save(t.Context(), Kind(kind), "new", owned("ann")), nil)
		wantListed(t, s, Kind(kind), "ann", "new")
	}
}

func dialectOf(dsn string) dialect {
	if isPostgres(dsn) {
		return postgresDialect
	}
	return sqliteDialect
}

func refusesNewerDatabases(t *testing.T, dsn string) {
	want.Err(t, open(t, dsn).Close(), nil)
	change(t, dsn, fmt.Sprintf(dialectOf(dsn).setVersion, len(migrations)+1))
	wantRefused(t, dsn, ErrNewer)
}

func refusesForeignTables(t *testing.T, dsn string) {
	change(t, dsn, "CREATE TABLE sessions (token TEXT)")
	wantRefused(t, dsn, ErrForeign)
}

func TestAFileThatIsNoDatabaseIsRefusedUntouched(t *testing.T) {
	for _, content := range []string{"x", "homework", strings.Repeat("a long essay ", 1000)} {
		path := storetest.SQLite(t)
		want.Err(t, os.WriteFile(path, []byte(content), 0o600), nil)
		wantRefused(t, path, ErrForeign)
	}
}

func TestANewerDatabaseThatCrashedIsRefusedWithItsLogUntouched(t *testing.T) {
	running, crashed := storetest.SQLite(t), storetest.SQLite(t)
	open(t, running)
	change(t, running, "PRAGMA user_version = 99")
	for _, suffix := range []string{"", "-wal"} {
		content, err := os.ReadFile(running + suffix)
		want.Err(t, err, nil)
		want.Err(t, os.WriteFile(crashed+suffix, content, 0o600), nil)
	}
	wantRefused(t, crashed, ErrNewer)
}

func TestOpenMakesTheFolderWhateverItsName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "あそび 100% #1", "data", "games.db")
	want.Err(t, open(t, path).Ping(t.Context()), nil)
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Errorf("no database at %s: %v", path, err)
	}
}

func TestAnAddressOfAnotherDatabaseIsNotTakenForAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := Open(t.Context(), "mysql://child:secret@db/games"); err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v, want a refusal without the password", err)
	}
}

func change(t *testing.T, dsn, script string) {
	t.Helper()
	db := storetest.Connect(t, dsn)
	_, err := db.Exec(script)
	want.Err(t, err, nil)
	want.Err(t, db.Close(), nil)
}

func wantRefused(t *testing.T, dsn string, why error) {
	t.Helper()
	before := files(t, dsn)
	_, err := Open(t.Context(), dsn)
	want.Err(t, err, why)
	if !maps.Equal(before, files(t, dsn)) {
		t.Error("the refused database was changed")
	}
}

// files reads a SQLite file and its log.
func files(t *testing.T, dsn string) map[string]string {
	found := map[string]string{}
	for _, suffix := range []string{"", "-wal", "-journal"} {
		if content, err := os.ReadFile(dsn + suffix); err == nil {
			found[suffix] = string(content)
		}
	}
	if len(found) == 0 && !isPostgres(dsn) {
		t.Fatal("there is no file")
	}
	return found
}
