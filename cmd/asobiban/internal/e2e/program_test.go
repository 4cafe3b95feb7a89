package e2e

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// programFolder holds the program, which is built once for all tests.
var programFolder string

func TestMain(m *testing.M) {
	var err error
	if programFolder, err = os.MkdirTemp("", "asobiban-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programFolder)
	m.Run()
}

var builtProgram = sync.OnceValues(func() (string, error) {
	// go test keeps a result until a file that the test opened has changed.
	if _, err := os.ReadDir("../.."); err != nil {
		return "", err
	}
	program := filepath.Join(programFolder, "asobiban.exe")
	if output, err := exec.Command("go", "build", "-o", program, "../..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return program, nil
})

func buildProgram(t testing.TB) string {
	t.Helper()
	program, err := builtProgram()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// instance is the real program, in a process of its own.
type instance struct {
	url string
	pid int
	// kill gives it no chance to finish anything.
	kill func()
}

func startInstance(t testing.TB, program, dsn string) instance {
	t.Helper()
	process := exec.Command(program, "--addr", "127.0.0.1:0", "--db", dsn)
	process.Stderr = t.Output()
	printed, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	kill := sync.OnceFunc(func() { _, _ = process.Process.Kill(), process.Wait() })
	t.Cleanup(kill)
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal("the program printed no address")
	}
	return instance{strings.TrimSpace(line[strings.LastIndex(line, " "):]), process.Process.Pid, kill}
}

// sendRaw opens a connection that lasts as long as the test, and writes to it.
func sendRaw(t *testing.T, addr, text string) net.Conn {
	t.Helper()
	conn, err := net.DialTimeout("tcp", addr, patience)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	if _, err := conn.Write([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return conn
}

func expectEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
