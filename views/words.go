package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"asobiban/game"
	"asobiban/views/locale"
)

type languageKey struct{}

// InLanguage gives a context in which components render in that language.
func InLanguage(ctx context.Context, l *locale.Language) context.Context {
	return templ.InitializeContext(context.WithValue(ctx, languageKey{}, l))
}

func language(ctx context.Context) *locale.Language {
	return ctx.Value(languageKey{}).(*locale.Language)
}

// text words a message for an attribute.
func text(ctx context.Context, id string) string { return locale.Plain(language(ctx).Text(id)) }

// say renders a message with its furigana.
func say(id string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return phrase(language(ctx).Text(id)).Render(ctx, w)
	})
}

// phrase renders words that are already in the reader's language.
type phrase string

func (p phrase) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, locale.HTML(string(p)))
	return err
}

// These messages exist once for each game, side, rule set or level.

func gameID(g *game.Game) string                 { return "game." + g.Name }
func sideID(g *game.Game, side game.Side) string { return "side." + g.Name + "." + side.String() }
func rulesID(gameName, rules string) string      { return "rules." + gameName + "." + rules }
func rulesLineID(gameName, rules string) string  { return rulesID(gameName, rules) + "_line" }

var levelIDs = [...]string{"level.human", "level.chick", "level.rabbit", "level.fox", "level.bear", "level.lion"}
