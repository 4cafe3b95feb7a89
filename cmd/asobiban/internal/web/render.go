package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"asobiban/views"
)

// wantsPatch reports whether htmx sent the request.
func wantsPatch(r *http.Request) bool { return r.Header.Get("Hx-Request") != "" }

func takesGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(coding, ";")
		if strings.TrimSpace(name) == "gzip" {
			return !weighted || strings.Trim(weight, " q=0.") != ""
		}
	}
	return false
}

// focusKey names, in echo's context, the fragment at which a plain form's next page opens.
const focusKey = "focus"

// show answers with a screen: its patch for htmx, its page for a GET, and for a
// plain form the way back to path, so that a reload posts nothing again.
func show(c echo.Context, path string, build func(context.Context) *views.Screen) error {
	r := c.Request()
	if r.Method == http.MethodPost && !wantsPatch(r) {
		focus, _ := c.Get(focusKey).(string)
		return redirect(c, path+focus)
	}
	ctx := viewContext(r)
	screen := build(ctx)
	if !wantsPatch(r) {
		return write(ctx, c.Response(), r, http.StatusOK, screen)
	}
	patch, ok := screen.Patch(ctx, r.FormValue("shown"))
	if !ok {
		return redirect(c, path)
	}
	return write(ctx, c.Response(), r, http.StatusOK, patch)
}

// redirect sends the whole browser to a page, from htmx too.
func redirect(c echo.Context, path string) error {
	if wantsPatch(c.Request()) {
		c.Response().Header().Set("Hx-Redirect", path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// render answers with a page or fragment that is not live.
func render(c echo.Context, status int, component templ.Component) error {
	return write(viewContext(c.Request()), c.Response(), c.Request(), status, component)
}

// Compressors are pooled, because each is far larger than a page.
var quickCompressors, tightCompressors = compressors(gzip.BestSpeed), compressors(gzip.DefaultCompression)

func compressors(level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		compressor, _ := gzip.NewWriterLevel(nil, level) // Only an unknown level fails.
		return compressor
	}}
}

// shortReply is the most HTML that the quick level keeps within a click's 1.5 KB.
const shortReply = 4500

func compress(packed io.Writer, html []byte) {
	pool := tightCompressors
	if len(html) <= shortReply {
		pool = quickCompressors
	}
	compressor := pool.Get().(*gzip.Writer)
	defer pool.Put(compressor)
	compressor.Reset(packed)
	_, _ = compressor.Write(html) // Writing to memory cannot fail.
	_ = compressor.Close()
}

// largestPooled keeps a rare long page, such as a year's report, from swelling the pool.
const largestPooled = 256 << 10

func release(buffer *bytes.Buffer) {
	if buffer.Cap() <= largestPooled {
		templ.ReleaseBuffer(buffer)
	}
}

// write renders in memory first, so that a failure can still be reported, and
// sends the reply in one piece.
func write(ctx context.Context, w http.ResponseWriter, r *http.Request, status int, component templ.Component) error {
	html, packed := templ.GetBuffer(), templ.GetBuffer()
	defer release(html)
	defer release(packed)
	if err := component.Render(ctx, html); err != nil {
		return err
	}
	body, header := html.Bytes(), w.Header()
	if takesGzip(r) {
		compress(packed, body)
		body = packed.Bytes()
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // Only a client that has gone makes this fail.
	return nil
}
