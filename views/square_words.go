package views

import (
	"strconv"
	"strings"

	"asobiban/game"
	"asobiban/views/locale"
)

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
	return locale.Plain(strings.Join(append(said, s.trapNames(l, b.game)...), ", "))
}

func (s square) trapNames(l *locale.Language, g *game.Game) (names []string) {
	for owner, kind := range s.traps {
		if kind != 0 {
			names = append(names, l.Fill("mark.trap", locale.Blanks{From: l.Text(sideID(g, game.Side(owner))), Text: l.Text(trapLooks[kind].name)}))
		}
	}
	return names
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
