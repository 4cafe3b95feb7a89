package web

import (
	"io"

	"golang.org/x/sync/semaphore"
)

// importsInFlight bounds the bytes of all large bodies being handled at once.
// A whole class can upload a 400 KB file at the same moment.
const importsInFlight = 24 << 20

// meteredBody charges a shared budget for what a body brings beyond formLimit.
// It counts bytes as they arrive, so announcing a large body reserves nothing.
type meteredBody struct {
	io.ReadCloser
	budget        *semaphore.Weighted
	read, charged int64
}

func (b *meteredBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.read += int64(n)
	if due := b.read - formLimit - b.charged; due > 0 {
		if !b.budget.TryAcquire(due) {
			return 0, errCrowded
		}
		b.charged += due
	}
	return n, err
}

func (b *meteredBody) release() {
	if b.charged > 0 {
		b.budget.Release(b.charged)
	}
}
