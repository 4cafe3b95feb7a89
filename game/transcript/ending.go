package transcript

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"asobiban/game"
)

const resigned = "end.resigned"

var resultNames = [...]string{game.Ongoing: "*", game.FirstWins: "1-0", game.SecondWins: "0-1", game.Draw: "1/2-1/2"}

// terminations are the Termination tags of the ends that a board does not show.
var terminations = []struct {
	tag, why string
	drawn    bool
}{
	{"resignation", resigned, false},
	{"adjudication", "end.stopped_ahead", false},
	{"adjudication", "end.stopped_level", true},
	{"agreement", "end.agreed", true},
	{"time forfeit", "end.time", false},
	{"time forfeit", "end.time_level", true},
}

const (
	between  = ` ?[` + dashes + `:] ?`
	half     = `(?:1/2|½|0\.5)`
	sideName = `(?:(?:as |os )?(white|black|red|blue|brancas|pretas|negras|先手|後手|白|黒|黑|紅|赤|藍|青)方?[ のが]?)`
)

var (
	resultPattern = regexp.MustCompile(`^(?:(1` + between + `0)|(0` + between + `1)|` + half + `(?:` + between + half + `)?)(?:$|[^\w/-])`)
	scorePattern  = regexp.MustCompile(`^(\d\d?)[` + dashes + `:](\d\d?)(?:$|[^\w/-])`)
	// closingPattern matches words that end a game: the side, then a resignation, a win or a draw.
	closingPattern = regexp.MustCompile(`(?i)^(?:and |e |まで\d+手で)?` + sideName + `?(?:` +
		`(resign(?:s|ed)?|abandona(?:m|ram)?|desistem?|投了|認輸)|(wins|won|vencem?|ganham?|勝ち|勝)|` +
		`(drawn?|draw agreed|empate|引き分け|和棋|千日手)|(?:check|stale)?mate|xeque-mate|中断)[.!。]* *(?:$|[\n,;({]|[01½*])`)
)

// ending is what a record says of how its game ended.
type ending struct {
	result game.Result
	// termination is the cause, in any words.
	termination string
}

func (e ending) or(other ending) ending {
	return ending{cmp.Or(e.result, other.result), cmp.Or(e.termination, other.termination)}
}

// outcome takes a resignation that names nobody for that of the side to move.
func (e ending) outcome(turn game.Side) game.Outcome {
	cause := strings.ToLower(e.termination)
	if e.result == game.Ongoing && cause == terminations[0].tag {
		return game.Win(turn.Other(), resigned)
	}
	for _, known := range terminations {
		if e.result != game.Ongoing && strings.Contains(cause, known.tag) && known.drawn == (e.result == game.Draw) {
			return game.Outcome{Result: e.result, Why: known.why}
		}
	}
	return game.Outcome{Result: e.result}
}

func terminationTag(verdict game.Outcome) [][2]string {
	for _, known := range terminations {
		if known.why == verdict.Why {
			return [][2]string{{"Termination", known.tag}}
		}
	}
	return nil
}

// ending reads the Result tag, which in Othello is a count of stones.
func (t tags) ending() ending {
	result, size := leadingResult(t.result)
	if score := scorePattern.FindStringSubmatch(t.result); size == 0 && score != nil {
		first, _ := strconv.Atoi(score[1])
		second, _ := strconv.Atoi(score[2])
		if first+second > 0 {
			result = resultOfLead(float64(first - second))
		}
	}
	return ending{result, t.termination}
}

func resultOfLead(lead float64) game.Result {
	return [...]game.Result{game.SecondWins, game.Draw, game.FirstWins}[cmp.Compare(lead, 0)+1]
}

func leadingResult(text string) (result game.Result, size int) {
	if !strings.HasPrefix(text, "0") && !strings.HasPrefix(text, "1") && !strings.HasPrefix(text, "½") {
		return game.Ongoing, 0
	}
	found := resultPattern.FindStringSubmatch(head(text))
	if found == nil {
		return game.Ongoing, 0
	}
	size = len(strings.TrimRightFunc(found[0], func(r rune) bool { return !strings.ContainsRune(digits+"½", r) }))
	switch {
	case found[1] != "":
		return game.FirstWins, size
	case found[2] != "":
		return game.SecondWins, size
	}
	return game.Draw, size
}

// readEnding takes a result, or words such as "Black resigns".
func (r *reader) readEnding() bool {
	result, size := leadingResult(r.rest())
	said := ending{result: result}
	if r.game.PGN && r.text[r.at] == '*' {
		size = 1
	} else if size == 0 && len(r.moves) > 0 && r.prose.text == "" {
		said, size = leadingClosing(r.game, r.rest())
	}
	if size == 0 {
		return false
	}
	if r.prose.text != "" && len(r.moves) > 0 {
		r.reportProse()
	}
	r.at += size
	r.ending, r.closed, r.bare = said.or(r.ending), true, ""
	return true
}

func leadingClosing(g *game.Game, text string) (said ending, size int) {
	// Most words are moves, which have a digit near their start. The pattern is slow.
	if text == "" || text[0] < utf8.RuneSelf && strings.ContainsAny(text[:min(len(text), len("won "))], digits) {
		return said, 0
	}
	found := closingPattern.FindStringSubmatch(head(text))
	if found == nil {
		return said, 0
	}
	side := sideNamed(g, strings.ToLower(found[1]))
	switch {
	case found[2] != "":
		said.termination = terminations[0].tag
		if side != game.Nobody {
			said.result = game.Win(side.Other(), "").Result
		}
	case found[3] != "" && side != game.Nobody:
		said.result = game.Win(side, "").Result
	case found[4] != "":
		said.result = game.Draw
	}
	return said, len(strings.TrimRight(found[0], "\n,;({01½*"))
}

// sideNamed knows that White begins in chess, and Black in the other games.
func sideNamed(g *game.Game, name string) game.Side {
	black := game.First
	if g.PGN {
		black = game.Second
	}
	switch name {
	case "":
		return game.Nobody
	case "black", "pretas", "negras", "黒", "黑":
		return black
	case "white", "brancas", "白":
		return black.Other()
	case "blue", "後手", "藍", "青":
		return game.Second
	}
	return game.First
}

// head gives enough of a text for a pattern to match at its start.
func head(text string) string { return text[:min(len(text), 64)] }
