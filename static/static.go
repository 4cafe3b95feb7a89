// Package static serves the embedded script, styles, pictures and sounds:
// minified, compressed, and cached for good under fingerprinted addresses.
package static

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Prefix begins the address of every static file.
const Prefix = "/static/"

// URL gives the address of a file such as "app.css" or "img/icon.svg". It
// panics if there is none, since names come only from our own source.
func URL(name string) string {
	build, ok := assets()[name]
	if !ok {
		panic("static: no file " + name)
	}
	return build().url
}

// Serve answers a request below Prefix. gzipped says whether the client takes gzip.
func Serve(w http.ResponseWriter, r *http.Request, gzipped bool) {
	_, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	build, ok := assets()[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	file, header := build(), w.Header()
	header.Set("Content-Type", file.contentType)
	header.Set("X-Content-Type-Options", "nosniff")
	if r.URL.Path == file.url {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-store") // A page from another release asked.
	}
	if file.gzipped == nil {
		// Safari plays a sound only if it can ask for ranges.
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.body))
		return
	}
	header.Set("Vary", "Accept-Encoding")
	body := file.body
	if gzipped {
		header.Set("Content-Encoding", "gzip")
		body = file.gzipped
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // Only a client that has gone makes this fail.
}
