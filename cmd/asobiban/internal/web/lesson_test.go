package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"asobiban/cmd/asobiban/internal/webtest"
	"asobiban/game"
	"asobiban/game/games"
	"asobiban/views/lesson"
	"asobiban/views/locale"
)

const exerciseSolved = "[data-solved]"

// playExercise tries legal moves until one has solved the exercise and one has not.
func playExercise(t *testing.T, start *webtest.Page, g *game.Game, try *lesson.Exercise) (solved, missed *webtest.Page) {
	t.Helper()
	m, viewer, err := try.Open(g)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range m.View(viewer).Moves(nil) {
		switch after := start.Move(g, move); {
		case after.Status != http.StatusOK || after.Piece(g.SquareName(move.To())) == "" || !after.Has(webtest.Action("again")):
			t.Fatalf("%s: %s was not played: %d %q", start.Path, g.MoveName(move), after.Status, after.Message())
		case after.Has(exerciseSolved):
			solved = after
		default:
			missed = after
		}
		if solved != nil && missed != nil {
			break
		}
	}
	return solved, missed
}

func TestEveryExerciseCanBeMissedAndSolvedAndLeadsToTheNext(t *testing.T) {
	server := webtest.Start(t)
	for _, g := range games.All {
		t.Run(g.Name, func(t *testing.T) {
			client, l := server.Client(t), lesson.Named(g.Name)
			path := l.Path()
			for _, step := range l.Steps {
				explained := client.Get(path)
				if !explained.Has("#"+step.Anchor()) || explained.Find(".step").Length() != 1 {
					t.Fatalf("%s does not explain %s alone", path, step.Name)
				}
				if step.Try == nil {
					path = explained.Find("#next").AttrOr("href", "")
					continue
				}
				path = explained.Find("#try").AttrOr("href", "")
				start := client.Get(path)
				rules, _ := g.RulesNamed(step.Try.Rules)
				if named := start.Find("#task").Text(); !strings.Contains(named, locale.English.Text("rules."+g.Name+"."+rules.Name)) {
					t.Errorf("%s does not name its rules: %q", path, named)
				}
				solved, missed := playExercise(t, start, g, step.Try)
				if solved == nil || !strings.Contains(solved.Message(), "Well done") {
					t.Fatalf("no move is praised in %s", path)
				}
				if missed == nil && path != "/rules/othello/place" { // Every placement flips something.
					t.Errorf("%s cannot be got wrong", path)
				}
				if missed != nil && (strings.Contains(missed.Message(), "Well done") || missed.Act("again").Find("#board").Text() != start.Find("#board").Text()) {
					t.Errorf("%s praises a miss, or does not start again: %q", path, missed.Message())
				}
				if missed != nil && missed.Click(g.SquareName(0)).Message() != locale.English.Text("lesson.once_more") {
					t.Errorf("%s does not answer a tap after a miss", path)
				}
				if back := solved.Find("#back").AttrOr("href", ""); !client.Get(back).Has("#" + step.Anchor()) {
					t.Errorf("%s leads back to %s", path, back)
				}
				path = solved.Find("#next").AttrOr("href", "")
			}
			if path != "/play/"+g.Name {
				t.Errorf("the last exercise leads to %s", path)
			}
		})
	}
}

func TestRulesPagesDescribeEveryFigureAndMarkInEveryLanguage(t *testing.T) {
	client := webtest.Start(t).Client(t)
	for _, g := range games.All {
		for _, language := range locale.All {
			for _, step := range lesson.Named(g.Name).Steps {
				p := client.Get("/rules/" + g.Name + "?step=" + step.Name + "&lang=" + language.Tag)
				if p.Status != http.StatusOK || strings.Contains(p.Find("main").Text(), "lesson.") {
					t.Fatalf("%s: status %d, or a bare id", p.Path, p.Status)
				}
				for _, figure := range p.Find("figure .board").EachIter() {
					if label := figure.AttrOr("aria-label", ""); !strings.Contains(label, ": ") || strings.Contains(label, "lesson.") {
						t.Errorf("%s describes a figure as %q", p.Path, label)
					}
				}
			}
			p := client.Get("/rules/" + g.Name + "?step=hints")
			want := 6
			if g.Placing {
				want = 3
			}
			if got := p.Find("#step-hints .key li").Length(); got != want {
				t.Errorf("%s: the hints' figure shows %d kinds of mark, want %d", p.Path, got, want)
			}
		}
	}
	const want = "A picture of the board. Blue lion 7: a9; Red dog 3: b2; safe: b3, a2, c2, b1; selected: b2"
	if got := client.Get("/rules/jungle?step=move&lang=en").Find("#step-move .board").AttrOr("aria-label", ""); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnExerciseHintsRefusesAndPreviewsLikeAGame(t *testing.T) {
	client := webtest.Start(t).Client(t)
	p := client.Get("/rules/hasami/many").Click("2f")
	if got := p.Squares("[data-target]"); got != "7d 7e" {
		t.Errorf("the targets are %q", got)
	}
	if refused := p.Click("3e"); refused.Message() != locale.English.Text("refused.straight") || refused.Squares("[data-selected]") != "2f" {
		t.Errorf("a diagonal step got %q", refused.Message())
	}
	if got := client.Get("/rules/hasami/many/preview?rev=0&from=2f&square=7f").Find("i").AttrOr("data-captures", ""); got != "7d 7e" {
		t.Errorf("the preview names %q", got)
	}
	if done := p.Click("7f").Click("3i 3h"); !done.Has(exerciseSolved) || done.Piece("3i") != "P" {
		t.Error("a finished exercise took another move")
	}
}

func TestATapOnThePieceThatWentWrongTakesItUpAgain(t *testing.T) {
	p := webtest.Start(t).Client(t).Get("/rules/hasami/many").Click("2f 2e").Click("2e")
	if p.Squares("[data-selected]") != "2f" || p.Piece("2e") != "" || !p.Click("7f").Has(exerciseSolved) {
		t.Errorf("the second try is not under way: %q", p.Message())
	}
}

func TestAnExerciseKeepsItsStateWhenThePageOnlyAsks(t *testing.T) {
	client := webtest.Start(t).Client(t)
	if p := client.Get("/rules/chess/promotion?rev=0&from=e7&to=e8"); !p.Has("[data-choice]") || p.Piece("e7") != "P" {
		t.Error("the promotion's choice was lost")
	}
	escape := webtest.Form{Method: http.MethodPost, Action: "/rules/chess/promotion", Values: url.Values{"rev": {"0"}, "from": {"e7"}, "do": {"deselect"}}}
	if p := client.Send(escape, webtest.AsHTMX); p.Status != http.StatusOK || p.Has("[data-selected]") {
		t.Errorf("Escape got %d, or kept the selection", p.Status)
	}
}

func TestAnExerciseStoresNothingUntilSolvedAndLeavesTheGameAlone(t *testing.T) {
	client := webtest.Start(t).Client(t)
	client.Get("/rules/hasami/move").Click("5i 5h")
	if base, _ := url.Parse(client.Base); len(client.HTTP.Jar.Cookies(base)) > 0 {
		t.Error("an exercise began a session")
	}
	before := client.Get("/play/hasami").Click("1i 1e 9a")
	client.Get("/rules/hasami/move").Click("5i 5e")
	if client.Get("/play/hasami").Body != before.Body {
		t.Error("an exercise changed the game in progress")
	}
}

func TestAWrongLessonAddressGetsAClearAnswer(t *testing.T) {
	client := webtest.Start(t).Client(t)
	for path, want := range map[string]int{
		"/rules/go": 404, "/rules/chess?step=nothing": 404, "/rules/go/move": 404, "/rules/chess/nothing": 404, "/rules/chess/aim": 404,
		"/rules/chess/rook?rev=x": 400, "/rules/chess/rook?rev=-1": 400, "/rules/chess/rook?rev=4294967295": 400,
		"/rules/chess/rook?rev=1": 400, "/rules/chess/rook?rev=0&square=z9": 400, "/rules/chess/rook?rev=0&from=z9": 400,
		"/rules/chess/rook?rev=0&do=undo": 400, "/rules/chess/promotion?rev=0&from=e7&to=e8&choice=k": 400,
	} {
		if p := client.Get(path); p.Status != want || p.Message() == "" {
			t.Errorf("%s: got %d %q, want %d", path, p.Status, p.Message(), want)
		}
	}
}
