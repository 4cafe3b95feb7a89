// Package lesson holds what each game's rules page teaches: positions for the
// engine to mark, exercises for it to judge, and the ids of their words.
package lesson

import (
	"slices"

	"asobiban/game"
	"asobiban/views/paths"
)

// Lesson is one game's rules page.
type Lesson struct {
	Game  *game.Game
	Steps []Step
}

var lessons = []*Lesson{hasamiLesson, othelloLesson, chessLesson, jungleLesson}

// Named finds the lesson of the game with that name, or gives nil.
func Named(name string) *Lesson {
	for _, l := range lessons {
		if l.Game.Name == name {
			return l
		}
	}
	return nil
}

// Step teaches one thing.
type Step struct {
	// Name ends the step's anchor, and its exercise's address.
	Name string
	// Title and Text are messages' ids.
	Title, Text string
	// Pieces holds the letters of pieces to show in a row, with their names.
	Pieces string
	// ListsRules is set on the step that names the game's rule sets.
	ListsRules bool
	Figures    []Figure
	// Key explains the marks of the first figure.
	Key Key
	// Try is the step's exercise, or nil.
	Try *Exercise
}

// Anchor is the step's id on the rules page. Its prefix keeps it from the ids that the style sheet knows.
func (s Step) Anchor() string { return "step-" + s.Name }

// Key holds the ids of what each mark means. An empty one is left out.
type Key struct{ Selected, Safe, Danger, Target, Count, Threatened string }

// movingKey suits every game in which pieces move and capture.
var movingKey = Key{
	Selected: "lesson.key.selected", Safe: "lesson.key.safe", Danger: "lesson.key.danger",
	Target: "lesson.key.target", Count: "lesson.key.count", Threatened: "lesson.key.threatened",
}

// Figure is a position to draw. The zero value is the game's usual start.
type Figure struct {
	// Rules and Position may be empty, for the usual ones.
	Rules, Position string
	// Hints shows the hints: where pieces move, those of the piece on From.
	Hints bool
	From  string
	// Move, if set, makes two pictures: before it and after.
	Move string
}

// Exercise asks for one move.
type Exercise struct {
	// Rules and Position may be empty, for the usual ones.
	Rules, Position string
	// Task is a message's id. Its blank Square is the goal's star.
	Task string
	Goal Goal
}

// Open starts a match from the figure's position. The viewer is the side that
// owns its traps, because a lesson has to show them.
func (f Figure) Open(g *game.Game) (m *game.Match, viewer game.Side, err error) {
	rules, err := g.RulesNamed(f.Rules)
	if err != nil {
		return nil, game.Nobody, err
	}
	if f.Position == "" {
		f.Position = rules.Start // Spelled out, so that there is no trap setting.
	}
	if m, err = game.New(g, rules.Name, f.Position); err != nil {
		return nil, game.Nobody, err
	}
	if m.TrapsSet(game.Second) > 0 {
		return m, game.Second, nil
	}
	return m, game.First, nil
}

// Open starts a match from the exercise's position, as Figure.Open does.
func (e *Exercise) Open(g *game.Game) (m *game.Match, viewer game.Side, err error) {
	return Figure{Rules: e.Rules, Position: e.Position}.Open(g)
}

// Exercises lists the steps that have an exercise.
func (l *Lesson) Exercises() []Step {
	var steps []Step
	for _, step := range l.Steps {
		if step.Try != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// Index finds a step by its name, or gives -1.
func (l *Lesson) Index(name string) int {
	return slices.IndexFunc(l.Steps, func(step Step) bool { return step.Name == name })
}

// Path is the address of the rules page.
func (l *Lesson) Path() string { return paths.Rules(l.Game.Name) }

// PathOf is the address of a step's exercise.
func (l *Lesson) PathOf(step Step) string { return paths.Exercise(l.Game.Name, step.Name) }

// finale is every lesson's last step.
func finale(position string) Step {
	return Step{
		Name: "win", Title: "lesson.title.win", Text: "lesson.win",
		Try: &Exercise{Position: position, Task: "lesson.task.win", Goal: wins},
	}
}
