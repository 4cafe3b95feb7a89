package views

import (
	"strings"

	"asobiban/game"
)

// look is how a game is drawn. The rest of its appearance is in the style sheet.
type look struct {
	// pieces is keyed by the letters of the position notation.
	pieces map[byte]piece
	// emblems are the letters of the pieces that stand for the two sides.
	emblems [2]byte
	// files and ranks replace the notation's coordinates, if set.
	files, ranks           []string
	filesBelow, ranksRight bool
	chequered              bool
	// countsCaptures, listsMoves and listsTaken add to the panel.
	countsCaptures, listsMoves, listsTaken bool
	flips, sounds                          bool
	// pictures are the result's, by game.Result, if the game has its own.
	pictures [4]string
	// classRules is proposed to a class, where the default takes too long for a lesson.
	classRules string
	// counted is the id of the message that says how a stopped game is decided.
	counted string
}

// piece is drawn as its picture if it has one, else as its glyph.
type piece struct {
	// name is a message's id. A piece without one goes by its side's name.
	name           string
	glyph, picture string
	// rank is shown on the piece, with its name, unless it is zero.
	rank int
}

var looks = map[string]*look{
	"hasami": {
		counted: "counted.hasami",
		pieces:  map[byte]piece{'P': {glyph: "歩"}, 'p': {glyph: "と"}},
		emblems: [2]byte{'P', 'p'},
		files:   strings.Split("９８７６５４３２１", ""), ranks: strings.Split("一二三四五六七八九", ""),
		ranksRight: true, countsCaptures: true, classRules: "short",
	},
	"othello": {
		counted: "counted.othello",
		pieces:  map[byte]piece{'X': {glyph: "X"}, 'O': {glyph: "O"}},
		emblems: [2]byte{'X', 'O'},
		sounds:  true,
		pictures: [4]string{
			game.FirstWins: "img/scene/first.svg", game.SecondWins: "img/scene/second.svg", game.Draw: "img/scene/draw.svg",
		},
	},
	"chess": {
		counted: "counted.chess",
		pieces: bothSides("kqrbnp", func(i int, letter string, side game.Side) piece {
			name := [...]string{"piece.king", "piece.queen", "piece.rook", "piece.bishop", "piece.knight", "piece.pawn"}[i]
			return piece{name: name, picture: "img/chess/" + side.String() + "-" + letter + ".svg"}
		}),
		emblems:    [2]byte{'K', 'k'},
		filesBelow: true, chequered: true, listsMoves: true, listsTaken: true, flips: true,
	},
	"jungle": {
		counted: "counted.jungle",
		pieces: bothSides("rcdwptle", func(i int, _ string, _ game.Side) piece {
			name := [...]string{
				"piece.rat", "piece.cat", "piece.dog", "piece.wolf", "piece.leopard", "piece.tiger", "piece.lion", "piece.elephant",
			}[i]
			animal := [...]string{"mouse", "cat", "dog", "wolf", "leopard", "tiger", "lion", "elephant"}[i]
			return piece{name: name, picture: "img/animal/" + animal + ".svg", rank: i + 1}
		}),
		emblems:    [2]byte{'L', 'l'},
		filesBelow: true,
	},
}

// bothSides describes pieces that are upper case for First and lower case for
// Second. The letter is the glyph, for a browser without pictures.
func bothSides(letters string, describe func(i int, letter string, side game.Side) piece) map[byte]piece {
	pieces := map[byte]piece{}
	for i, letter := range strings.Split(letters, "") {
		for side, glyph := range [...]string{strings.ToUpper(letter), letter} {
			p := describe(i, letter, game.Side(side))
			p.glyph = glyph
			pieces[glyph[0]] = p
		}
	}
	return pieces
}

func (k *look) fileLabel(g *game.Game, file int) string {
	if k.files != nil {
		return k.files[file]
	}
	return g.Files[file : file+1]
}

func (k *look) rankLabel(g *game.Game, rank int) string {
	if k.ranks != nil {
		return k.ranks[rank]
	}
	return g.Ranks[rank : rank+1]
}

// place names a square as the board's edges do.
func (k *look) place(g *game.Game, sq game.Square) string {
	return k.fileLabel(g, int(sq)%len(g.Files)) + k.rankLabel(g, int(sq)/len(g.Files))
}

// resultPicture is "" for a draw in a game that has no pictures of its own.
func (k *look) resultPicture(outcome game.Outcome, you game.Side) string {
	switch {
	case k.pictures[outcome.Result] != "" || outcome.Result == game.Draw:
		return k.pictures[outcome.Result]
	case you == outcome.Winner().Other():
		return "img/scene/lost.svg"
	}
	return "img/scene/win.svg"
}
