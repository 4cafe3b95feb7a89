package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"asobiban/game"
	"asobiban/views/lesson"
	"asobiban/views/locale"
)

// drawnStep is a lesson's step with its figures worked out.
type drawnStep struct {
	lesson.Step
	figures []drawnFigure
}

type drawnFigure struct {
	*board
	// caption is a message's id, or empty.
	caption string
}

// Rules is a game's rules page. It fails where the engine refuses a figure.
func Rules(l *lesson.Lesson) (templ.Component, error) {
	steps := make([]drawnStep, len(l.Steps))
	for i, step := range l.Steps {
		steps[i].Step = step
		for _, f := range step.Figures {
			drawn, err := drawFigure(l.Game, f)
			if err != nil {
				return nil, fmt.Errorf("lesson %s, step %s: %s", l.Game.Name, step.Name, err.Error()) // Not wrapped: it is no fault of the reader's.
			}
			steps[i].figures = append(steps[i].figures, drawn...)
		}
	}
	return rulesPage(l, steps), nil
}

func drawFigure(g *game.Game, f lesson.Figure) ([]drawnFigure, error) {
	m, viewer, err := f.Open(g)
	if err != nil {
		return nil, err
	}
	still := func() *board {
		b := newBoard(g, m.View(viewer))
		b.still = true
		return b
	}
	before := still()
	if f.Hints {
		before.mark(g.SquareNamed(f.From), markSelected)
		before.markHints(m.View(viewer), g.SquareNamed(f.From))
	}
	if f.Move == "" {
		return []drawnFigure{{board: before}}, nil
	}
	move, _ := g.MoveNamed(f.Move) // Play refuses what is no move.
	if err := m.Play(move); err != nil {
		return nil, err
	}
	before.mark(move.From(), markSelected)
	before.mark(move.To(), markAdvice)
	after := still()
	after.markSteps(m.Steps(0))
	return []drawnFigure{{before, "lesson.before"}, {after, "lesson.after"}}, nil
}

// described is a figure's text alternative: each kind of piece and mark, with its places.
func (f drawnFigure) described(l *locale.Language) string {
	var names []string
	places := map[string][]string{}
	add := func(name string, sq int) {
		if places[name] == nil {
			names = append(names, name)
		}
		places[name] = append(places[name], f.look.place(f.game, game.Square(sq)))
	}
	for sq, s := range f.squares {
		if s.Owner != game.Nobody {
			add(pieceName(l, f.game, s.Cell), sq)
		}
	}
	for sq, s := range f.squares {
		for _, name := range f.marksOf(l, s) {
			add(name, sq)
		}
	}
	for i, name := range names {
		names[i] = name + ": " + strings.Join(places[name], ", ")
	}
	return locale.Plain(l.Fill("lesson.figure", locale.Blanks{Text: strings.Join(names, "; ")}))
}

// marksOf names what a figure's square shows beside its piece.
func (f drawnFigure) marksOf(l *locale.Language, s square) []string {
	var names []string
	for _, m := range markings {
		switch {
		case !s.has(m.mark):
		case m.mark == markAdvice:
			names = append(names, l.Text("lesson.mark.goes"))
		case m.mark == markTaken && f.game.Placing:
			names = append(names, l.Text("lesson.mark.flipped"))
		case m.mark == markTaken:
			names = append(names, l.Text("lesson.mark.taken"))
		case m.name != "":
			names = append(names, l.Text(m.name))
		}
	}
	return append(names, s.trapNames(l, f.game)...)
}

// sample is one square, shown alone beside a few words.
type sample struct {
	square square
	// words is a message's id.
	words string
}

// key takes a sample of each explained mark from the step's first figure.
func (s drawnStep) key() []sample {
	if s.Key == (lesson.Key{}) {
		return nil
	}
	var samples []sample
	add := func(words string, shows func(square) bool) {
		showing := slices.DeleteFunc(slices.Clone(s.figures[0].squares), func(sq square) bool { return !shows(sq) })
		if len(showing) > 0 && words != "" {
			plainest := slices.MinFunc(showing, func(a, b square) int { return cmp.Compare(a.state(), b.state()) })
			samples = append(samples, sample{plainest, words})
		}
	}
	marked := func(m mark) func(square) bool { return func(sq square) bool { return sq.has(m) } }
	add(s.Key.Selected, marked(markSelected))
	add(s.Key.Safe, marked(markSafe))
	add(s.Key.Danger, marked(markDanger))
	add(s.Key.Target, marked(markTarget))
	add(s.Key.Count, func(sq square) bool { return sq.captures > 0 })
	add(s.Key.Threatened, marked(markThreatened))
	return samples
}

// lineUp names the step's pieces. They are First's, but for Second's emblem.
func (s drawnStep) lineUp(g *game.Game) []sample {
	var samples []sample
	for _, letter := range []byte(s.Pieces) {
		side := game.First
		if letter == looks[g.Name].emblems[game.Second] {
			side = game.Second
		}
		words := looks[g.Name].pieces[letter].name
		if words == "" {
			words = sideID(g, side)
		}
		samples = append(samples, sample{square{Cell: game.Cell{Piece: letter, Owner: side}}, words})
	}
	return samples
}
