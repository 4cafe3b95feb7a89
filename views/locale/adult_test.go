package locale

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestATeachersWordsReplaceAChildsAndKeepTheirBlanks(t *testing.T) {
	raw, _ := catalogues.ReadFile("messages/adult/words.ja.toml")
	var words map[string]string
	if err := toml.Unmarshal(raw, &words); err != nil || len(words) == 0 {
		t.Fatal(len(words), err)
	}
	ja := Named("ja")
	for id, text := range words {
		if child := ja.Text(id); child == id || child == text || !slices.Equal(blanksOf(child), blanksOf(text)) || ja.ForAdults().Text(id) != text {
			t.Errorf("%s is %q for a child, and %q for an adult", id, child, ja.ForAdults().Text(id))
		}
	}
	for _, id := range idsOfGames() {
		if text := ja.ForAdults().Text(id); strings.Contains(text, " ") {
			t.Errorf("%s is spaced for a child: %s", id, text)
		}
	}
	if English.ForAdults() != English {
		t.Error("English has one way of writing")
	}
}
