package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A program is another engine, spoken to in lines.
type program struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Scanner
}

// startProgram looks on the path and where Debian keeps its games.
func startProgram(name string, args ...string) (*program, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		if path, err = exec.LookPath("/usr/games/" + name); err != nil {
			return nil, fmt.Errorf("%w: %s is not installed", errAbsent, name)
		}
	}
	cmd := exec.Command(path, args...)
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &program{cmd, in, bufio.NewScanner(out)}, cmd.Start()
}

// ask sends lines, and gives the first line of the answer that begins with one of the prefixes.
func (p *program) ask(lines string, prefixes ...string) (string, error) {
	if _, err := fmt.Fprintln(p.in, lines); err != nil {
		return "", err
	}
	for p.out.Scan() {
		for _, prefix := range prefixes {
			if strings.HasPrefix(p.out.Text(), prefix) {
				return p.out.Text(), nil
			}
		}
	}
	return "", fmt.Errorf("%s stopped answering", p.cmd.Path)
}

func (p *program) stop() {
	_ = p.cmd.Process.Kill() // It may have gone already.
	_ = p.cmd.Wait()
}

// readSuite gives the lines of a file of public test positions.
func readSuite(name string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(*testdata, name))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errAbsent, err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n"), nil
}
