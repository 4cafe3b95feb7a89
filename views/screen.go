// Package views renders the pages, and the fragments that bring a page up to date.
package views

import (
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"
)

// Screen is a live page. It renders whole, or as a patch that holds only what
// differs from the page that a browser already shows. The browser says what
// that is by sending back the page's "shown" field, so the server remembers nothing.
type Screen struct {
	page page
	wire wire
	// kind differs between screens whose bodies hold different parts.
	kind string
	// body lays out the parts, the board, the message and the wire.
	body    templ.Component
	message message
	parts   []part
	board   *board
}

// wire is what the script needs for its requests.
type wire struct {
	// path is where the page's form goes, and stream where the page hears of changes.
	path, stream string
	// readOnly makes the form a GET.
	readOnly bool
	revision int64
	// from and to name the squares of the selection.
	from, to string
}

func (w wire) method() string {
	if w.readOnly {
		return "get"
	}
	return "post"
}

// Render writes the whole page.
func (s *Screen) Render(ctx context.Context, w io.Writer) error {
	return document(s.page, s.body).Render(ctx, w)
}

// Patch gives the fragments that turn the page described by the "shown" field
// into this one; without a description, all of them. It reports false where
// only loading the page again can do that.
func (s *Screen) Patch(ctx context.Context, shownField string) (templ.Component, bool) {
	now := s.shown(ctx)
	old, described := parseShown(shownField)
	if described && old.frame != now.frame {
		return nil, false
	}
	fragments := changedParts(make([]templ.Component, 0, 8), s.parts, old)
	if s.board != nil && slices.Contains(old.versions, s.board.version()) {
		fragments = append(fragments, boardPatch(s.board, s.board.changedSince(old.squares)))
	} else if s.board != nil {
		fragments = append(fragments, wholeBoard(s.board))
	}
	return patch(append(fragments, liveRegion(s.message, false), wireFields(s, now.String()))), true
}

func changedParts(changed []templ.Component, parts []part, old shown) []templ.Component {
	for _, p := range parts {
		if slices.Contains(old.versions, p.version) {
			changed = changedParts(changed, p.inner, old)
		} else {
			changed = append(changed, p)
		}
	}
	return changed
}
