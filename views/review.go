package views

import (
	"context"

	"asobiban/views/internal/play"
	"asobiban/views/internal/record"
)

// Review is the screen that steps through the game at path. The table's match
// is cut short at the ply to show, out of plies in all.
func Review(ctx context.Context, path string, given Table, plies int) *Screen {
	return screen(record.Review(ctx, path, play.Table(given), plies))
}
