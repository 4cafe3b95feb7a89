package locale

import (
	"errors"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"asobiban/game"
	"asobiban/game/transcript"
)

// Blanks holds what a message's {{.N}}, {{.Text}}, {{.From}} and {{.To}} stand
// for. N also chooses the plural form.
type Blanks struct {
	N              int
	Text, From, To string
}

// A cached message keeps these control characters in its text blanks.
const textBlank, fromBlank, toBlank = "\x01", "\x02", "\x03"

// largestCachedN keeps numbers from outside from filling the cache.
const largestCachedN = 200

// Text words a message that has no blanks. An unknown id comes back as it is.
func (l *Language) Text(id string) string { return l.Count(id, 0) }

// Count words a message whose only blank is N.
func (l *Language) Count(id string, n int) string {
	key := cacheKey{id, n}
	if text, ok := l.worded.Load(key); ok {
		return text.(string)
	}
	text, _ := l.localizer().Localize(&i18n.LocalizeConfig{
		MessageID: id, PluralCount: n, TemplateData: Blanks{n, textBlank, fromBlank, toBlank},
	})
	if text == "" { // The error is no guide: a message without plural forms has one too.
		return id
	}
	if l.Tag == "ja" {
		text = markFurigana(text)
	}
	if n >= 0 && n <= largestCachedN {
		l.worded.Store(key, text)
	}
	return text
}

// Fill words a message that has text blanks.
func (l *Language) Fill(id string, blanks Blanks) string {
	var filled strings.Builder
	for rest := l.Count(id, blanks.N); ; {
		at := strings.IndexAny(rest, textBlank+fromBlank+toBlank)
		if at < 0 {
			return filled.String() + rest
		}
		filled.WriteString(rest[:at])
		filled.WriteString([...]string{blanks.Text, blanks.From, blanks.To}[rest[at]-textBlank[0]])
		rest = rest[at+1:]
	}
}

// Explain words a game.Reason or a transcript.MoveError. Any other error is
// not the player's business, and gets a general apology.
func (l *Language) Explain(err error) string {
	if bad, ok := errors.AsType[transcript.MoveError](err); ok {
		return l.Fill("input.record_move", Blanks{N: bad.Number, Text: quoted(bad.Move), From: strconv.Itoa(bad.Game), To: l.Explain(bad.Why)})
	}
	if why, ok := errors.AsType[game.Reason](err); ok {
		return l.Fill(why.Code, Blanks{N: why.N, Text: quoted(why.Text)})
	}
	return l.Text("error.unexpected")
}

// quoted makes a user's text fit into a sentence: short, and free of our marks.
func quoted(text string) string {
	const longest = 60
	runes := []rune(Plain(text))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
