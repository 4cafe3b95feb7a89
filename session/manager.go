// Package session keeps one browser's games and settings in its scs session.
package session

import (
	"context"
	"encoding/base64"
	"net/http"
	"time"

	"github.com/alexedwards/scs/v2"

	"asobiban/session/store"
)

const (
	cookieName = "asobiban"
	// lifetime runs from the last save.
	lifetime = 30 * 24 * time.Hour
	// trialLifetime is for a session that holds no game or seat yet, so that
	// stray clicks do not fill the store for a month.
	trialLifetime = 24 * time.Hour
)

type browserKey struct{}

// Wrap gives each request to next its Browser. A browser's POSTs take turns,
// because scs saves a session whole. failed answers when the store cannot be read.
func Wrap(db *store.Store, next http.Handler, failed func(http.ResponseWriter, *http.Request, error)) http.Handler {
	manager := scs.New()
	manager.Store, manager.Codec, manager.ErrorFunc = rows{db}, codec{}, failed
	manager.Cookie.Name = cookieName
	manager.Lifetime = trialLifetime
	manager.HashTokenInStore = true // A copy of the database then opens nobody's session.
	loaded := manager.LoadAndSave(next)
	var turns keyedLock

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cookie, err := r.Cookie(cookieName); err == nil && r.Method == http.MethodPost && isToken(cookie.Value) {
			unlock, err := turns.lock(r.Context(), cookie.Value)
			if err != nil {
				return // The client has gone.
			}
			defer unlock()
		}
		loaded.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), browserKey{}, &visit{manager: manager})))
	})
}

func isToken(text string) bool { return len(text) == base64.RawURLEncoding.EncodedLen(32) }
