// Package want holds the two checks that the tests of store, room and class share.
package want

import (
	"errors"
	"testing"
)

// Err ends the test unless got is the wanted error, which may be nil.
func Err(t testing.TB, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got error %v, want %v", got, wanted)
	}
}

// Equal ends the test unless got is the wanted value.
func Equal[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s is %v, want %v", what, got, wanted)
	}
}
