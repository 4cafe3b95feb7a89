package main

import "testing"

func TestTheCollectorTightensOnlyAsMemoryGrows(t *testing.T) {
	for inUse, want := range map[uint64]int{0: 100, 10 << 20: 100, 48 << 20: 50, 80 << 20: 30, 1 << 30: 25} {
		if got := collectorPercent(inUse); got != want {
			t.Errorf("with %d MB in use: %d, want %d", inUse>>20, got, want)
		}
	}
}
