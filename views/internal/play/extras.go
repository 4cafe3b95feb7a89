package play

import (
	"github.com/a-h/templ"

	"asobiban/views/internal/live"
)

// extras holds what only some games have beside the board.
func (t *Page) extras() live.Part {
	var inner []live.Part
	if t.Look.ListsTaken {
		inner = append(inner, live.NewPart("taken", takenList{t.Game.Name, t.Match.Taken()}, takenPieces))
	}
	if t.Look.ListsMoves {
		inner = append(inner, t.moveList())
	}
	if t.Look.Sounds {
		inner = append(inner, t.sounds()...)
	}
	return live.Group("extras", inner...)
}

func (t *Page) sounds() []live.Part {
	var effect soundEffect
	for i, step := range t.steps {
		if step.Fired.Kind != "" && t.Settings.SoundOn {
			effect = soundEffect{step.Fired.Kind, t.Match.Plies() - len(t.steps) + i}
		}
	}
	return []live.Part{live.NewPart("music", t.Settings.SoundOn, music), live.NewPart("effect", effect, effectSound)}
}

// moveSpans part the move list. Each ends at a multiple of its step, so that a
// long game's early moves are seldom named or sent again.
var moveSpans = [...]struct {
	id   string
	step int
}{{"early", 32}, {"middle", 8}, {"late", 1}}

func (t *Page) moveList() live.Part {
	record := t.Match.Record()
	// A game from a position may open with the second side's move.
	offset := int(t.Position.Turn()) ^ len(record.Moves)&1
	spans, end, sum := make([]live.Part, len(moveSpans)), 0, uint32(0)
	for i, span := range moveSpans {
		from, to := end, max((len(record.Moves)+offset)/span.step*span.step-offset, 0)
		for _, m := range record.Moves[from:to] {
			sum = sum*1000003 + uint32(m)
		}
		draw := func(s moveSpan) templ.Component {
			return moveNames(span.id, s.from+offset, t.Match.MoveNames(s.from, s.to))
		}
		spans[i], end = live.NewPart(span.id, moveSpan{record.Start, from, to, sum}, draw), to
	}
	return live.NewPart("moves", len(spans), func(int) templ.Component { return moveBox(spans) }, spans...)
}

// moveSpan stands for some moves without naming them.
type moveSpan struct {
	start    string
	from, to int
	// sum covers the moves before them too, on which their names depend.
	sum uint32
}
