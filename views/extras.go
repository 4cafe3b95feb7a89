package views

import (
	"context"
	"io"

	"github.com/a-h/templ"
)

// extras holds what only some games have beside the board.
func (t *table) extras() part {
	var inner []part
	if t.look.listsTaken {
		inner = append(inner, partOf("taken", takenList{t.game.Name, t.Match.Taken()}, takenPieces))
	}
	if t.look.listsMoves {
		inner = append(inner, t.moveList())
	}
	if t.look.sounds {
		inner = append(inner, t.sounds()...)
	}
	return group("extras", inner...)
}

func (t *table) sounds() []part {
	var effect soundEffect
	for i, step := range t.steps {
		if step.Fired.Kind != "" && t.Settings.SoundOn {
			effect = soundEffect{step.Fired.Kind, t.Match.Plies() - len(t.steps) + i}
		}
	}
	return []part{partOf("music", t.Settings.SoundOn, music), partOf("effect", effect, effectSound)}
}

// moveSpans part the move list. Each ends at a multiple of its step, so that a
// long game's early moves are seldom named or sent again.
var moveSpans = [...]struct {
	id   string
	step int
}{{"early", 32}, {"middle", 8}, {"late", 1}}

func (t *table) moveList() part {
	record := t.Match.Record()
	// A game from a position may open with the second side's move.
	offset := int(t.position.Turn()) ^ len(record.Moves)&1
	spans, end, sum := make([]part, len(moveSpans)), 0, uint32(0)
	for i, span := range moveSpans {
		from, to := end, max((len(record.Moves)+offset)/span.step*span.step-offset, 0)
		for _, m := range record.Moves[from:to] {
			sum = sum*1000003 + uint32(m)
		}
		draw := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			return moveNames(span.id, from+offset, t.Match.MoveNames(from, to)).Render(ctx, w)
		})
		spans[i], end = part{Component: draw, version: versionOf(span.id, from, to, sum, record.Start)}, to
	}
	return part{Component: moveBox(spans), version: versionOf("moves"), inner: spans}
}
