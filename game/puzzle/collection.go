package puzzle

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"asobiban/game"
	"asobiban/game/games"
)

//go:embed collection/*.tsv
var files embed.FS

// collections reads each game's file when it is first asked for.
var collections = func() map[string]func() []Puzzle {
	all := map[string]func() []Puzzle{}
	for _, g := range games.All {
		all[g.Name] = sync.OnceValue(func() []Puzzle {
			text, _ := files.ReadFile("collection/" + g.Name + ".tsv") // A game may have none.
			puzzles, err := ParseAll(g, string(text))
			if err != nil {
				panic(err) // The tests read every embedded line.
			}
			return puzzles
		})
	}
	return all
}()

// All gives a game's collection, in the order in which it was mined. Callers must not change it.
func All(g *game.Game) []Puzzle { return collections[g.Name]() }

// ByID finds a puzzle of the collection.
func ByID(g *game.Game, id string) (Puzzle, bool) {
	all := All(g)
	if i := slices.IndexFunc(all, func(p Puzzle) bool { return p.ID == id }); i >= 0 {
		return all[i], true
	}
	return Puzzle{}, false
}

// Matching gives the puzzles of a theme and a grade. The empty theme and grade zero match any.
func Matching(g *game.Game, theme string, grade int) []Puzzle {
	return slices.DeleteFunc(slices.Clone(All(g)), func(p Puzzle) bool {
		return theme != "" && p.Theme != theme || grade != 0 && p.Grade != grade
	})
}

// Set gives the nth set of so many Matching puzzles, the easiest first. The same
// call gives the same set, and sets share no puzzle until all have been used.
func Set(g *game.Game, theme string, grade, size, n int) []Puzzle {
	all := Matching(g, theme, grade)
	slices.SortFunc(all, byID)
	set := make([]Puzzle, min(size, len(all)))
	for i := range set {
		set[i] = all[(n%len(all)*size+i)%len(all)]
	}
	slices.SortStableFunc(set, func(a, b Puzzle) int { return a.Grade - b.Grade })
	return set
}

// ParseAll reads a puzzle from each line.
func ParseAll(g *game.Game, text string) ([]Puzzle, error) {
	var puzzles []Puzzle
	for row := range strings.Lines(text) {
		p, err := Parse(g, strings.TrimRight(row, "\r\n"))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", g.Name, len(puzzles)+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// byID shuffles, since an id is a hash, and the same way every time.
func byID(a, b Puzzle) int { return strings.Compare(a.ID, b.ID) }
