package session

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"

	"asobiban/session/internal/want"
)

func TestAKeysLineIsServedInOrderAndHasAnEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l keyedLock
		var served []int
		unlock, _ := l.lock(t.Context(), "a")
		for place := range maxInLine - 1 {
			go func() {
				if unlock, err := l.lock(t.Context(), "a"); err == nil {
					served = append(served, place)
					unlock()
				}
			}()
			synctest.Wait()
		}
		want.Equal(t, "those served while it is held", len(served), 0)
		_, err := l.lock(t.Context(), "a")
		want.Err(t, err, ErrBusy)
		unlockOther, err := l.lock(t.Context(), "b")
		want.Err(t, err, nil)
		unlockOther()

		unlock()
		synctest.Wait()
		if len(served) != maxInLine-1 || !slices.IsSorted(served) {
			t.Errorf("served %v", served)
		}
		want.Equal(t, "the lines left", len(l.lines), 0)
	})
}

func TestACallerThatGivesUpLeavesTheLine(t *testing.T) {
	var l keyedLock
	unlock, _ := l.lock(t.Context(), "a")
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for range 2 * maxInLine {
		_, err := l.lock(gone, "a")
		want.Err(t, err, context.Canceled)
	}
	unlock()
	want.Equal(t, "the lines left", len(l.lines), 0)
}
