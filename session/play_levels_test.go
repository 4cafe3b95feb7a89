package session

import (
	"testing"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/want"
)

var chess = games.Named("chess")

func playOf(t *testing.T, b Browser) Play {
	t.Helper()
	play, err := b.Play(chess)
	want.Err(t, err, nil)
	return play
}

// advance makes any move.
func advance(t *testing.T, b Browser) {
	play := playOf(t, b)
	want.Err(t, play.Match.Play(play.Match.View(game.Nobody).Moves(nil)[0]), nil)
	b.SetPlay(&play)
}

func replace(t *testing.T, b Browser, next Play, position string) {
	var err error
	next.Match, err = game.New(chess, "", position)
	want.Err(t, err, nil)
	play := playOf(t, b)
	b.Replace(&play, next)
}

func restore(t *testing.T, b Browser) Play {
	play := playOf(t, b)
	b.Restore(&play)
	return playOf(t, b)
}

func TestAReplacedGameComesBackOnceAtANewRevision(t *testing.T) {
	d := newDevice(t)
	d.save(func(b Browser) {
		advance(t, b)
		replace(t, b, Play{Level: 2}, "")
	})
	d.visit(func(b Browser) {
		want.Equal(t, "the new game's plies", playOf(t, b).Match.Plies(), 0)
		want.Equal(t, "another game's offer", b.CanRestore(games.Named("hasami")), false)
		for range 2 {
			old := restore(t, b)
			want.Equal(t, "the play", old, Play{Match: old.Match, Revision: 3})
			want.Equal(t, "its plies", old.Match.Plies(), 1)
			want.Equal(t, "the offer", b.CanRestore(chess), false)
		}
	})
}

func TestAnUntouchedGameDoesNotPushOutTheOneSetAside(t *testing.T) {
	newDevice(t).visit(func(b Browser) {
		advance(t, b)
		advance(t, b)
		replace(t, b, Play{Level: 1, Side: game.Second}, "")
		advance(t, b) // The computer opens.
		replace(t, b, Play{}, "")
		replace(t, b, Play{}, "")
		want.Equal(t, "the plies", restore(t, b).Match.Plies(), 2)
	})
}

func TestAnUntouchedGameIsSetAsideOnlyIfItsPositionWasTyped(t *testing.T) {
	const position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	newDevice(t).visit(func(b Browser) {
		replace(t, b, Play{}, position)
		want.Equal(t, "the offer of a fresh game", b.CanRestore(chess), false)
		replace(t, b, Play{}, "")
		want.Equal(t, "the position", restore(t, b).Match.Record().Start, position)
	})
}
