package web

import (
	"errors"
	"net/http"
	"strings"

	"asobiban/game"
	"asobiban/game/transcript"
)

const (
	// formLimit is for every body but an import's.
	formLimit = 16 << 10
	// importLimit holds the largest record with every byte percent-encoded.
	importLimit = 3*transcript.MaxBytes + formLimit
)

var errCrowded = refusal{http.StatusServiceUnavailable, game.Reason{Code: "error.crowded"}}

// pageHeaders go on every page. no-store also keeps Back from showing traps.
var pageHeaders = http.Header{
	"Content-Security-Policy": {"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
	"X-Content-Type-Options":  {"nosniff"},
	"Referrer-Policy":         {"same-origin"}, // no-referrer would strip Origin from plain forms.
	"Cache-Control":           {"no-store"},
}

// guard refuses foreign and oversized requests, and reads each form before any
// lock is taken, so that a slow sender holds up nobody.
func (s *server) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	uploads := newUploads()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, values := range pageHeaders {
			w.Header()[name] = values[:1:1]
		}
		rememberLanguage(w, r)
		if origins.Check(r) != nil {
			s.fail(w, r, refusal{http.StatusForbidden, game.Reason{Code: "error.cross_origin"}})
			return
		}
		if r.Method != http.MethodPost {
			next.ServeHTTP(w, r)
			return
		}
		limit, stated := bodyLimit(r)
		body := &meteredBody{ReadCloser: r.Body, uploads: uploads}
		defer body.release()
		if limit > formLimit {
			r.Body = body
		}
		if err := readForm(w, r, limit); err != nil {
			s.fail(w, r, formRefusal(err, stated))
			return
		}
		body.inTurn(r.Context(), w, func(w http.ResponseWriter) { next.ServeHTTP(w, r) })
	})
}

// bodyLimit gives the most that a request may send, and the limit to tell people.
func bodyLimit(r *http.Request) (limit, stated int64) {
	if strings.HasPrefix(r.URL.Path, "/play/") && strings.HasSuffix(r.URL.Path, "/new") {
		return importLimit, transcript.MaxBytes
	}
	return formLimit, formLimit
}

func readForm(w http.ResponseWriter, r *http.Request, limit int64) error {
	if r.ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return r.ParseMultipartForm(limit) // All of it fits in memory, so no file is left behind.
	}
	return r.ParseForm()
}

func formRefusal(err error, limit int64) refusal {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return tooLargeFor(limit)
	}
	if errors.Is(err, errCrowded) {
		return errCrowded
	}
	return badField("form")
}

func tooLargeFor(limit int64) refusal {
	return refusal{http.StatusRequestEntityTooLarge, game.Reason{Code: "input.too_large", N: int(limit >> 10)}}
}
