// Package views renders the pages, and the fragments that bring a page up to date.
package views

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"io"
	"slices"

	"github.com/a-h/templ"

	"asobiban/static"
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
	body    func(*Screen) templ.Component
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

// part is an element with an id, and a version that changes whenever it does.
type part struct {
	templ.Component
	version uint32
	// inner parts are drawn within this one, and travel alone while it stays the same.
	inner []part
}

// partOf makes a part that depends on its model alone. The model must hold no pointers.
func partOf[Model any](id string, model Model, draw func(Model) templ.Component) part {
	return part{Component: draw(model), version: versionOf(id, model)}
}

// group is a part that only holds others.
func group(id string, inner []part) part {
	return part{Component: groupElement(id, inner), version: versionOf(id, len(inner)), inner: inner}
}

// shown describes a page: its frame, its parts' versions, and its squares.
type shown struct {
	frame    uint32
	versions []uint32
	squares  []byte
}

func (s *Screen) shown(ctx context.Context) shown {
	now := shown{frame: versionOf(s.kind, language(ctx).Tag, static.URL("app.css"), static.URL("app.js"))}
	now.add(s.parts)
	if s.board != nil {
		now.versions = append(now.versions, s.board.version())
		now.squares = s.board.appendStates(make([]byte, 0, 192))
	}
	return now
}

func (s *shown) add(parts []part) {
	for _, p := range parts {
		s.versions = append(s.versions, p.version)
		s.add(p.inner)
	}
}

func (s shown) String() string {
	b := binary.BigEndian.AppendUint32(make([]byte, 0, 256), s.frame)
	b = binary.BigEndian.AppendUint16(b, uint16(len(s.versions)))
	for _, version := range s.versions {
		b = binary.BigEndian.AppendUint32(b, version)
	}
	return base64.RawURLEncoding.EncodeToString(append(b, s.squares...))
}

func parseShown(text string) (shown, bool) {
	b, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(b) < 6 {
		return shown{}, false
	}
	old := shown{frame: binary.BigEndian.Uint32(b)}
	count, b := int(binary.BigEndian.Uint16(b[4:])), b[6:]
	for ; count > 0 && len(b) >= 4; count, b = count-1, b[4:] {
		old.versions = append(old.versions, binary.BigEndian.Uint32(b))
	}
	old.squares = b
	return old, true
}

// Render writes the whole page.
func (s *Screen) Render(ctx context.Context, w io.Writer) error {
	return document(s.page, s.body(s)).Render(ctx, w)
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
