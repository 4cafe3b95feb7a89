package views

import (
	"strconv"
	"strings"

	"asobiban/game"
	"asobiban/views/locale"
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

// markings gives each mark's class, if no data attribute shows it, and its spoken name.
var markings = []struct {
	mark        mark
	class, name string
}{
	{markSelected, "", "mark.selected"},
	{markPlaceable, "", "mark.placeable"},
	{markSafe, "", "mark.safe"},
	{markDanger, "", "mark.danger"},
	{markTarget, "", "mark.target"},
	{markThreatened, "", "mark.threatened"},
	{markCheck, "check", "mark.check"},
	{markAdvice, "advice", "mark.advice"},
	{markWentTo, "went", "mark.last"},
	{markCameFrom, "came", ""},
	{markTaken, "taken", ""},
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

var terrainNames = map[string]string{"water": "terrain.water", "trap": "terrain.trap", "den": "terrain.den"}

// spoken names a square for a screen reader: its place, its piece and its hints.
func (b *board) spoken(l *locale.Language, sq game.Square) string {
	s := b.squares[sq]
	said := append(make([]string, 0, 6), b.look.place(b.game, sq))
	if s.Owner != game.Nobody {
		said = append(said, pieceName(l, b.game, s.Cell))
	}
	if b.game.Terrain != nil && b.game.Terrain(sq) != "" {
		said = append(said, l.Text(terrainNames[b.game.Terrain(sq)]))
	}
	for _, m := range markings {
		if s.has(m.mark) && m.name != "" {
			said = append(said, l.Text(m.name))
		}
	}
	if s.captures > 0 {
		said = append(said, l.Count("mark.captures", int(s.captures)))
	}
	for owner, kind := range s.traps {
		if kind != 0 {
			said = append(said, l.Fill("mark.trap", locale.Blanks{From: l.Text(sideID(b.game, game.Side(owner))), Text: l.Text(trapLooks[kind].name)}))
		}
	}
	return locale.Plain(strings.Join(said, ", "))
}

func pieceName(l *locale.Language, g *game.Game, cell game.Cell) string {
	side, p := l.Text(sideID(g, cell.Owner)), looks[g.Name].pieces[cell.Piece]
	if p.name == "" {
		return side
	}
	name := l.Text(p.name)
	if p.rank > 0 {
		name += " " + strconv.Itoa(p.rank)
	}
	return l.Fill("piece.of_side", locale.Blanks{Text: name, From: side})
}
