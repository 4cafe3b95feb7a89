package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// spareBytes is the garbage to allow between two collections.
const spareBytes = 24 << 20

// collectorPercent gives GOGC for the memory in use. Go's usual 100 would double
// what a thousand open connections hold, and a fixed limit would thrash beyond it.
func collectorPercent(inUse uint64) int {
	const usual, least = 100, 25
	return int(min(max(usual*spareBytes/max(inUse, 1), least), usual))
}

// paceCollector follows the memory in use until the context ends.
func paceCollector(ctx context.Context) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for set := collectorPercent(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		metrics.Read(samples)
		if percent := collectorPercent(samples[0].Value.Uint64() + samples[1].Value.Uint64()); percent != set {
			debug.SetGCPercent(percent)
			set = percent
		}
	}
}
