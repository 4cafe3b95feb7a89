// Package datatest finds the public test suites, which stay outside the
// repository, in ../shared/testdata.
package datatest

import (
	"os"
	"path/filepath"
	"testing"
)

// Paths gives the files that match a pattern. Without any it skips the test,
// and in CI fails it.
func Paths(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(repository(t), "..", "shared", "testdata", pattern))
	if len(paths) == 0 && os.Getenv("CI") == "true" {
		t.Fatalf("the public suite ../shared/testdata/%s is missing", pattern)
	} else if len(paths) == 0 {
		t.Skipf("skipped: the public suite ../shared/testdata/%s is absent", pattern)
	}
	return paths
}

// Read gives the text of one file, or skips as Paths does.
func Read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(Paths(t, name)[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// repository is the nearest folder above the test's package that has a go.mod.
func repository(t testing.TB) string {
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("the test does not run inside the repository")
	return ""
}
