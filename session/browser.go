package session

import (
	"context"
	"time"
)

// The session's keys. A game's name follows the two prefixes.
const (
	idKey          = "id"
	settingsKey    = "settings"
	focusKey       = "focus"
	playPrefix     = "play:"
	replacedPrefix = "replaced:"
)

// Browser is one request's view of its session. Changes last only if Save succeeds.
type Browser struct {
	ctx context.Context
	*visit
}

// From gives the Browser of a request that came through Wrap.
func From(ctx context.Context) Browser { return Browser{ctx, visitIn(ctx)} }

func (b Browser) get(key string) []byte { return b.manager.GetBytes(b.ctx, key) }

func (b Browser) put(key string, value []byte) {
	if value == nil {
		b.manager.Remove(b.ctx, key)
	} else {
		b.manager.Put(b.ctx, key, value)
	}
}

// keep gives the session its full lifetime.
func (b Browser) keep() { b.manager.SetDeadline(b.ctx, time.Now().Add(lifetime)) }

// Save stores the session and renews its cookie, before the reply is written. It
// gives store.ErrConflict if another instance saved the session first.
func (b Browser) Save() error {
	if b.version > 0 {
		b.keep()
	}
	token, expires, err := b.manager.Commit(b.ctx)
	if err == nil {
		b.manager.WriteSessionCookie(b.ctx, b.reply, token, expires)
	}
	return err
}

// Release frees the session's memory, for a request that lasts. The Browser
// must not be used again.
func (b Browser) Release() { _ = b.manager.Clear(b.ctx) } // It never fails.

// Settings are a browser's switches. The zero value is a first visit's.
type Settings struct {
	HintsOff, SoundOn bool
	// Flipped is the path of the board that is turned round, if any.
	Flipped string
}

// Settings gives the browser's switches.
func (b Browser) Settings() Settings {
	r := reader{rest: b.get(settingsKey)}
	return Settings{HintsOff: r.number() == 1, SoundOn: r.number() == 1, Flipped: string(r.sized())}
}

// SetSettings changes the browser's switches.
func (b Browser) SetSettings(s Settings) {
	b.put(settingsKey, appendSized(appendNumbers(nil, bit(s.HintsOff), bit(s.SoundOn)), s.Flipped))
}

func bit(on bool) uint64 {
	if on {
		return 1
	}
	return 0
}
