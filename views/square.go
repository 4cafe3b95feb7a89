package views

import (
	"strings"

	"github.com/a-h/templ"

	"asobiban/game"
)

// mark is one thing that a square can show beside its piece.
type mark uint16

const (
	markPlaceable mark = 1 << iota
	markSafe
	markDanger
	markSelected
	markTarget
	markThreatened
	markCameFrom
	markWentTo
	markTaken
	markCheck
	markAdvice
)

// markings gives the attribute or class that shows each mark, and its spoken name.
var markings = []struct {
	mark                   mark
	attribute, class, name string
}{
	{mark: markSelected, attribute: "data-selected", name: "mark.selected"},
	{mark: markPlaceable, attribute: "data-placeable", name: "mark.placeable"},
	{mark: markSafe, name: "mark.safe"},
	{mark: markDanger, name: "mark.danger"},
	{mark: markTarget, attribute: "data-target", name: "mark.target"},
	{mark: markThreatened, attribute: "data-threatened", name: "mark.threatened"},
	{mark: markCheck, class: "check", name: "mark.check"},
	{mark: markAdvice, class: "advice", name: "mark.advice"},
	{mark: markWentTo, class: "went", name: "mark.last"},
	{mark: markCameFrom, class: "came"},
	{mark: markTaken, class: "taken"},
}

// trapKind is a place in trapLooks. Zero is no trap.
type trapKind uint8

var trapLooks = [...]struct{ kind, name, effect, fired string }{
	{},
	{"skip", "trap.skip", "trap.skip_effect", "trap.skip_fired"},
	{"nullify", "trap.nullify", "trap.nullify_effect", "trap.nullify_fired"},
	{"surround", "trap.surround", "trap.surround_effect", "trap.surround_fired"},
}

func trapKindOf(kind string) trapKind {
	for i, look := range trapLooks {
		if look.kind == kind {
			return trapKind(i)
		}
	}
	return 0
}

func (k trapKind) picture() string { return "img/trap/" + trapLooks[k].kind + ".svg" }

// square is all that one square shows.
type square struct {
	game.Cell
	marks mark
	// captures is how many pieces a move to here takes.
	captures uint8
	// traps holds each side's waiting trap, and fired the one that just went off.
	traps [2]trapKind
	fired trapKind
}

// state differs between any two squares that look different. A bare square's fits a byte.
func (s square) state() uint64 {
	return uint64(s.Piece) | uint64(s.marks)<<7 | uint64(s.captures)<<23 |
		uint64(s.traps[0])<<31 | uint64(s.traps[1])<<35 | uint64(s.fired)<<39
}

func (s square) has(m mark) bool { return s.marks&m != 0 }

func (s square) hint() string {
	switch {
	case s.has(markDanger):
		return "danger"
	case s.has(markSafe):
		return "safe"
	}
	return ""
}

// textSign stands in for colour in a text browser, where an empty button
// cannot even be reached. The style sheet hides it.
func (s square) textSign() string {
	switch {
	case s.has(markSelected):
		return "*"
	case s.Piece != 0 || s.hint() != "":
		return ""
	case s.has(markPlaceable):
		return "+"
	}
	return "."
}

// attributes are what the style sheet reads, on a button and in a diagram alike.
func (s square) attributes() (list templ.OrderedAttributes) {
	if class := s.class(); class != "" {
		list = append(list, templ.KV[string, any]("class", class))
	}
	if hint := s.hint(); hint != "" {
		list = append(list, templ.KV[string, any]("data-hint", hint))
	}
	for _, m := range markings {
		if s.has(m.mark) && m.attribute != "" {
			list = append(list, templ.KV[string, any](m.attribute, true))
		}
	}
	return list
}

func (s square) class() string {
	var classes []string
	if s.Owner != game.Nobody {
		classes = append(classes, s.Owner.String())
	}
	for _, m := range markings {
		if s.has(m.mark) && m.class != "" {
			classes = append(classes, m.class)
		}
	}
	if s.fired != 0 {
		classes = append(classes, "fired")
	}
	return strings.Join(classes, " ")
}
