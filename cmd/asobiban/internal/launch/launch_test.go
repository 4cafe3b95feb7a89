package launch

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func portOf(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }

func TestATakenPortGivesWayToOneThatIsKeptFromThenOn(t *testing.T) {
	other, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	usual, path := portOf(other), filepath.Join(t.TempDir(), "memory")
	start := func() int {
		door, err := Listen(path, usual)
		if err != nil {
			t.Fatal(err)
		}
		defer door.Close()
		return portOf(door)
	}
	first := start()
	other.Close()
	if second := start(); first == usual || second != first {
		t.Errorf("with %d taken it took %d, and then %d", usual, first, second)
	}
}

func TestADamagedMemoryLeavesTheDoorClosed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "memory")
	for _, text := range []string{"", "{", `{"Port":0,"Classroom":true}`, `{"Port":70000,"Classroom":true}`, `{"Port":"x","Classroom":true}`} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := recall(path, 8080); got != (memory{Port: 8080}) {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}

func claim(t *testing.T, path string) *Claim {
	t.Helper()
	c, err := ClaimDatabase(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantRunning(t *testing.T, path string, wait time.Duration, url string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), wait)
	defer cancel()
	if _, err := ClaimDatabase(ctx, path); !errors.Is(err, RunningError{url}) {
		t.Fatalf("got %#v, want to be sent to %q", err, url)
	}
}

func TestOneProcessAtATimeHasADatabase(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	path := filepath.Join(folder, "games.db")
	first := claim(t, path)
	wantRunning(t, path, 2*claimRetry, "")
	withdraw := first.Announce(t.Context(), "http://first")
	wantRunning(t, path, time.Minute, "http://first")

	if os.Rename(folder, folder+".old") == nil { // Windows does not allow it.
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(claimRetry) {
			if _, err := os.Stat(first.note); err == nil {
				break
			}
		}
		wantRunning(t, path, time.Minute, "http://first")
	}

	withdraw()
	time.AfterFunc(2*claimRetry, first.Release) // The next start waits for one that is stopping.
	claim(t, path).Release()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
