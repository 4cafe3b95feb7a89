package code

import (
	"strings"
	"testing"
)

func TestCodesAreReadHoweverTheyAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"KM47XP23": "KM47XP23", "\tkm47 xp23\n": "KM47XP23", "km47-XP23": "KM47XP23", "ｋｍ４７　ＸＰ２３": "KM47XP23",
		"ＫＭ４７ーＸＰ２３": "KM47XP23", "KM47－XP23": "KM47XP23", "KM47−XP23": "KM47XP23", "KM47ｰXP23": "KM47XP23", "KM47\u200bXP23": "KM47XP23",
		"": "", "KM47XP2": "", "KM47XP234": "", "KM4OXP23": "", "KM4\x00XP23": "", "KM47/P23": "", "2M47XP23KM47": "",
	} {
		if got := Parse(typed); got != want {
			t.Errorf("Parse(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestCodesTellARoomFromAClassAndUseTheWholeAlphabet(t *testing.T) {
	seen := map[string]bool{}
	var last strings.Builder
	for n := range 500 {
		for code, isClass := range map[string]bool{ForRoom(): false, ForClass(): true, ForBoard("secret", n): false} {
			if Parse(code) != code || IsClass(code) != isClass || seen[code] || strings.ContainsAny(code, "0O1ILBGSZQ") {
				t.Fatalf("bad code %q", code)
			}
			seen[code] = true
			last.WriteByte(code[len(code)-1])
		}
	}
	if unused := strings.Trim(alphabet, last.String()); unused != "" {
		t.Errorf("no code ends in one of %q", unused)
	}
}

func TestABoardsCodeDependsOnTheClassesSecret(t *testing.T) {
	if ForBoard("one", 3) == ForBoard("other", 3) {
		t.Error("two classes share a board")
	}
}
