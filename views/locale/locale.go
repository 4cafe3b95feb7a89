// Package locale holds every word that a person reads, in four languages.
package locale

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed messages
var catalogues embed.FS

// Language words messages in one language. Japanese comes with its furigana:
// pass it through Plain or HTML.
type Language struct {
	// Tag is the BCP 47 tag, and Name the language's name for itself.
	Tag, Name string

	localizer func() *i18n.Localizer
	// worded remembers messages by cacheKey, because go-i18n takes microseconds
	// and a board needs hundreds.
	worded sync.Map
	adult  *Language
}

type cacheKey struct {
	id string
	n  int
}

// English is also the language of the command line.
var English = newLanguage("en", "English")

// All lists the languages, the default first.
var All = []*Language{newLanguage("ja", "日本語"), English, newLanguage("pt-BR", "Português"), newLanguage("zh-TW", "繁體中文")}

func newLanguage(tag, name string) *Language {
	all, forAdults := "messages/*."+tag+".toml", "messages/adult/*."+tag+".toml"
	l := &Language{Tag: tag, Name: name, localizer: localizerOf(tag, all)}
	l.adult = l
	if files, _ := fs.Glob(catalogues, forAdults); len(files) > 0 {
		l.adult = &Language{Tag: tag, Name: name, localizer: localizerOf(tag, all, forAdults)}
		l.adult.adult = l.adult
	}
	return l
}

// localizerOf reads the files when first called. A later one's message replaces an earlier one's.
func localizerOf(tag string, patterns ...string) func() *i18n.Localizer {
	return sync.OnceValue(func() *i18n.Localizer {
		bundle := i18n.NewBundle(language.MustParse(tag))
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		for _, pattern := range patterns {
			files, _ := fs.Glob(catalogues, pattern)
			for _, file := range files {
				if _, err := bundle.LoadMessageFileFS(catalogues, file); err != nil {
					panic(file + ": " + err.Error()) // The files are built in, and tested.
				}
			}
		}
		return i18n.NewLocalizer(bundle, tag)
	})
}

// ForAdults is the language as a teacher's own pages write it. In Japanese
// that means kanji in place of spaced kana.
func (l *Language) ForAdults() *Language { return l.adult }

// Named finds a language by its tag, or gives nil.
func Named(tag string) *Language {
	for _, l := range All {
		if strings.EqualFold(l.Tag, tag) {
			return l
		}
	}
	return nil
}

// Accepted picks the language for an Accept-Language header. Any Portuguese
// or Chinese is nearer to ours than Japanese is.
func Accepted(header string) *Language {
	first, _, _ := strings.Cut(header, ",")
	if l := Named(first); l != nil {
		return l // The usual case needs no parsing.
	}
	const mostWishes = 32
	best, bestWeight := All[0], float32(0)
	// One wish at a time, because the parser refuses a whole list for one tag that it doesn't know.
	wishes := strings.SplitN(header, ",", mostWishes+1)
	for _, wish := range wishes[:min(len(wishes), mostWishes)] {
		tags, weights, _ := language.ParseAcceptLanguage(wish)
		if len(tags) == 0 || weights[0] <= bestWeight {
			continue
		}
		base, _, _ := tags[0].Raw()
		for _, l := range All {
			if l.Tag[:2] == base.String() {
				best, bestWeight = l, weights[0]
			}
		}
		if bestWeight == 1 {
			break
		}
	}
	return best
}
