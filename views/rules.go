package views

import (
	"context"

	"github.com/a-h/templ"

	"asobiban/game"
	"asobiban/views/internal/rules"
	"asobiban/views/lesson"
)

// Rules is a game's rules page. It fails where the engine refuses a figure.
func Rules(l *lesson.Lesson) (templ.Component, error) { return rules.Page(l) }

// Exercise is the screen of one of a lesson's Exercises, by its index. Once the
// table's match holds the move, missed says how that fell short, if it did.
func Exercise(ctx context.Context, l *lesson.Lesson, index int, given Table, missed game.Reason) *Screen {
	return screen(rules.Exercise(ctx, l, index, given, missed))
}
