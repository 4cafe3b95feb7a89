package views

import (
	"strings"

	"asobiban/game"
	"asobiban/views/locale"
)

// narrate says what has just happened, or why the last click was refused.
func (t *table) narrate() message {
	switch {
	case t.Focus.Notice.Code != "" && t.Match.Scene() == game.Setting:
		return message{text: t.words.Explain(t.Focus.Notice) + " " + t.narrateSetting(), refusal: true}
	case t.Focus.Notice.Code != "":
		return message{text: t.words.Explain(t.Focus.Notice), refusal: strings.HasPrefix(t.Focus.Notice.Code, "refused.")}
	case t.Match.Scene() == game.Setting:
		return message{text: t.narrateSetting()}
	case t.Match.Scene() != game.Playing:
		return message{prompt: locale.Plain(t.words.Text("prompt.scene"))}
	case t.Focus.Advice != 0:
		return message{text: t.narrateAdvice()}
	case t.Focus.Selection.From != game.NoSquare:
		return message{prompt: locale.Plain(t.words.Text("prompt.destination"))}
	}
	var moves, events []string
	for i, step := range t.steps {
		side := t.words.Text(sideID(t.game, step.Side))
		switch {
		case step.Move == game.Pass:
			events = append(events, t.words.Fill("event.pass", locale.Blanks{Text: side}))
		case step.Side != t.You || i == len(t.steps)-1:
			moves = append(moves, t.narrateMove(step))
		}
		if kind := trapKindOf(step.Fired.Kind); kind != 0 {
			events = append(events, t.words.Fill(trapLooks[kind].fired, locale.Blanks{Text: side}))
		}
	}
	if t.outcome.Over() {
		moves = append(moves, t.verdict(), t.words.Text(t.outcome.Why))
	} else if checker, ok := t.position.(game.Checker); ok && checker.Checked() != game.NoSquare {
		events = append(events, t.words.Text("event.check"))
	}
	switch {
	case len(events) > 0 || t.outcome.Over():
		return message{text: strings.Join(events, " "), unseen: strings.Join(moves, " ")}
	case len(moves) > 0:
		return message{text: strings.Join(moves, " ")}
	case !t.Active:
		return message{}
	case t.game.Placing:
		return message{prompt: locale.Plain(t.words.Text("prompt.place"))}
	}
	return message{prompt: locale.Plain(t.words.Text("prompt.piece"))}
}

func (t *table) narrateMove(step game.Step) string {
	blanks := t.placesOf(step.Move)
	blanks.Text = pieceName(t.words, t.game, game.Cell{Piece: step.Piece, Owner: step.Side})
	moved, took := "event.moved", "event.captured"
	if t.game.Placing {
		moved, took = "event.placed", "event.flipped"
	}
	if step.Captured.Len() == 0 {
		return t.words.Fill(moved, blanks)
	}
	return t.words.Fill(moved, blanks) + " " + t.words.Count(took, step.Captured.Len())
}

func (t *table) narrateAdvice() string {
	if t.game.Placing {
		return t.words.Fill("event.advice_place", t.placesOf(t.Focus.Advice))
	}
	return t.words.Fill("event.advice_move", t.placesOf(t.Focus.Advice))
}

func (t *table) placesOf(m game.Move) (places locale.Blanks) {
	if int(m.From()) < t.game.Squares() {
		places.From = t.look.place(t.game, m.From())
	}
	if int(m.To()) < t.game.Squares() {
		places.To = t.look.place(t.game, m.To())
	}
	return places
}

func (t *table) narrateSetting() string {
	setter := t.Match.Turn()
	blanks := locale.Blanks{Text: t.words.Text(sideID(t.game, setter)), N: game.TrapsPerSide - t.Match.TrapsSet(setter)}
	kind := trapKindOf(t.Match.NextTrap(t.Viewer))
	if kind == 0 {
		return t.words.Fill("event.setting_other", blanks)
	}
	blanks.From, blanks.To = t.words.Text(trapLooks[kind].name), t.words.Text(trapLooks[kind].effect)
	return t.words.Fill("event.setting", blanks)
}
