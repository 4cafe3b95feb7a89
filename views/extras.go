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

// moveList comes in two parts, so that a long game's early moves are seldom
// named or sent again.
func (t *table) moveList() part {
	const block = 8
	moves := t.Match.Record().Moves
	// A game from a position may open with the second side's move.
	offset := int(t.position.Turn()) ^ len(moves)&1
	split := max((len(moves)+offset-1)/block*block-offset, 0)
	slice := func(id string, from, to int) part {
		sum := uint32(0)
		for _, m := range moves[:to] {
			sum = sum*1000003 + uint32(m)
		}
		draw := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			return moveNames(id, from+offset, t.Match.MoveNames(from, to)).Render(ctx, w)
		})
		return part{Component: draw, version: versionOf(id, from, to, sum, t.Match.Record().Start)}
	}
	inner := []part{slice("early", 0, split), slice("late", split, len(moves))}
	return part{Component: moveBox(inner), version: versionOf("moves"), inner: inner}
}
