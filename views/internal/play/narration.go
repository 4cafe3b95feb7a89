package play

import (
	"strings"

	"asobiban/game"
	"asobiban/views/internal/board"
	"asobiban/views/internal/ui"
	"asobiban/views/locale"
)

// narrate says what has just happened, or why the last click was refused.
func (t *Page) narrate() ui.Message {
	switch {
	case t.Focus.Notice.Code != "" && t.Match.Scene() == game.Setting:
		return ui.Message{Text: t.Words.Explain(t.Focus.Notice) + " " + t.narrateSetting(), Refusal: true}
	case t.Focus.Notice.Code != "":
		return ui.Message{Text: t.Words.Explain(t.Focus.Notice), Refusal: strings.HasPrefix(t.Focus.Notice.Code, "refused.")}
	case t.Match.Scene() == game.Setting:
		return ui.Message{Text: t.narrateSetting()}
	case t.Match.Scene() != game.Playing:
		return ui.Message{Prompt: locale.Plain(t.Words.Text("prompt.scene"))}
	case t.Focus.Advice != 0:
		return ui.Message{Text: t.narrateAdvice()}
	case t.Focus.Selection.From != game.NoSquare:
		return ui.Message{Prompt: locale.Plain(t.Words.Text("prompt.destination"))}
	}
	var moves, events []string
	for i, step := range t.steps {
		side := t.Words.Text(ui.SideID(t.Game, step.Side))
		switch {
		case step.Move == game.Pass:
			events = append(events, t.Words.Format("event.pass", locale.Args{"Side": side}))
		case step.Side != t.You || i == len(t.steps)-1:
			moves = append(moves, t.narrateMove(step))
		}
		if trap := board.TrapWordsOf(step.Fired.Kind); trap.Name != "" {
			events = append(events, t.Words.Format(trap.Fired, locale.Args{"Side": side}))
		}
	}
	if t.Outcome.Over() {
		moves = append(moves, t.verdict(), t.Words.Text(t.Outcome.Why))
	} else if checker, ok := t.Position.(game.Checker); ok && checker.Checked() != game.NoSquare {
		events = append(events, t.Words.Text("event.check"))
	}
	switch {
	case len(events) > 0 || t.Outcome.Over():
		return ui.Message{Text: strings.Join(events, " "), Unseen: strings.Join(moves, " ")}
	case len(moves) > 0:
		return ui.Message{Text: strings.Join(moves, " ")}
	case !t.Active:
		return ui.Message{}
	case t.Game.Placing:
		return ui.Message{Prompt: locale.Plain(t.Words.Text("prompt.place"))}
	}
	return ui.Message{Prompt: locale.Plain(t.Words.Text("prompt.piece"))}
}

func (t *Page) narrateMove(step game.Step) string {
	args := t.placesOf(step.Move)
	args["Piece"] = board.PieceName(t.Words, t.Game, game.Cell{Piece: step.Piece, Owner: step.Side})
	moved, took := "event.moved", "event.captured"
	if t.Game.Placing {
		moved, took = "event.placed", "event.flipped"
	}
	if step.Captured.Len() == 0 {
		return t.Words.Format(moved, args)
	}
	return t.Words.Format(moved, args) + " " + t.Words.Count(took, step.Captured.Len())
}

func (t *Page) narrateAdvice() string {
	if t.Game.Placing {
		return t.Words.Format("event.advice_place", t.placesOf(t.Focus.Advice))
	}
	return t.Words.Format("event.advice_move", t.placesOf(t.Focus.Advice))
}

func (t *Page) placesOf(m game.Move) locale.Args {
	places := locale.Args{}
	if int(m.From()) < t.Game.Squares() {
		places["From"] = t.Look.Place(t.Game, m.From())
	}
	if int(m.To()) < t.Game.Squares() {
		places["To"] = t.Look.Place(t.Game, m.To())
	}
	return places
}

func (t *Page) narrateSetting() string {
	setter := t.Match.Turn()
	args := locale.Args{"Side": t.Words.Text(ui.SideID(t.Game, setter)), "Count": game.TrapsPerSide - t.Match.TrapsSet(setter)}
	trap := board.TrapWordsOf(t.Match.NextTrap(t.Viewer))
	if trap.Name == "" {
		return t.Words.Format("event.setting_other", args)
	}
	args["Trap"], args["Effect"] = t.Words.Text(trap.Name), t.Words.Text(trap.Effect)
	return t.Words.Format("event.setting", args)
}
