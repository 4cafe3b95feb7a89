package transcript

import (
	"slices"
	"strings"

	"asobiban/game"
)

const (
	quotes      = `"“”'`
	maxTagBytes = 4096
	// maxTagShown is how many characters of each tag a title keeps.
	maxTagShown = 60
)

var unescapeTag = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// standardVariants are other programs' names for ordinary chess.
var standardVariants = []string{"", "?", "-", "chess", "normal", "classical", "orthodox", "fromposition"}

// leadingTag reads the [Name "value"] that text begins with, and gives the
// name in lower case. The size is zero if there is none.
func leadingTag(text string) (name, value string, size int) {
	line, _, _ := strings.Cut(text[:min(len(text), maxTagBytes)], "\n")
	open := strings.IndexAny(line, quotes+"]")
	if open < 0 || line[open] == ']' {
		return "", "", 0
	}
	// Real files leave quotes and backslashes unescaped, so the value runs to
	// the first bracket after a quote. An escaped one serves as a last resort.
	for end := open + 1; end < len(line); end++ {
		if line[end] != ']' {
			continue
		}
		quoted := strings.TrimRight(line[open:end], " ")
		if strings.HasSuffix(quoted, `\"`) && size == 0 && !strings.HasPrefix(strings.TrimLeft(line[end+1:], " "), "[") {
			value, size = quoted, end+1
		} else if strings.TrimRight(quoted, quotes) != quoted {
			value, size = quoted, end+1
			break
		}
	}
	if runes := []rune(value); len(runes) >= 2 {
		value = strings.TrimSpace(unescapeTag.Replace(string(runes[1 : len(runes)-1])))
	}
	return strings.ToLower(strings.TrimSpace(line[1:open])), value, size
}

// title gives "White – Black, Event, Date", less what is unknown.
func title(tags map[string]string) string {
	join := func(between string, parts ...string) string {
		return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return strings.Trim(part, "?-") == "" }), between)
	}
	tag := func(name string) string { return shorten(tags[name], maxTagShown) }
	return join(", ", join(" – ", tag("white"), tag("black")), tag("event"), strings.TrimRight(tag("date"), ".?"))
}

// rulesOfVariant finds the rule set that a Variant tag names, or "" for the default.
func rulesOfVariant(g *game.Game, variant string) (string, error) {
	name := strings.ToLower(strings.ReplaceAll(variant, " ", ""))
	if slices.Contains(standardVariants, name) {
		return "", nil
	}
	if _, err := g.RulesNamed(name); err != nil {
		return "", game.Reason{Code: "record.variant", Text: shorten(variant, maxQuoted)}
	}
	return name, nil
}
