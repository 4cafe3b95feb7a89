package session

import (
	"asobiban/game"
	"asobiban/game/search"
)

// Play is a browser's own game of one kind.
type Play struct {
	Match *game.Match
	// Level is the computer's, or zero for two people at one screen.
	Level int
	// Side is the person's side against the computer.
	Side game.Side
	// Revision counts the changes. A click names the one that it saw.
	Revision int64
}

// Play gives the browser's game of a kind: a fresh one if it has none that opens.
func (b Browser) Play(g *game.Game) (Play, error) {
	play, ok := decodePlay(g, b.get(playPrefix+g.Name))
	if ok {
		return play, nil
	}
	match, err := game.New(g, "", "")
	return Play{Match: match}, err
}

// SetPlay puts a changed game into the session, and advances its revision.
func (b Browser) SetPlay(play *Play) {
	play.Revision++
	record := play.Match.Record()
	data := make([]byte, 0, 96+len(record.Start)+3*len(record.Moves))
	data, _ = record.AppendBinary(appendNumbers(data, uint64(play.Revision), uint64(play.Level), uint64(play.Side))) // It never fails.
	b.put(playPrefix+record.Game, data)
	b.keep()
}

// Replace puts next in the place of play, and sets the old game aside in case
// that was a misclick. A game that nobody has touched does not push out one
// that was set aside before it.
func (b Browser) Replace(play *Play, next Play) {
	name := play.Match.Game().Name
	mover := game.Nobody
	if play.Level > 0 {
		mover = play.Side
	}
	touched := play.Match.LastMove(mover) >= 0
	if touched || !b.CanRestore(play.Match.Game()) && (play.Match.Plies() > 1 || play.Match.Record().Start != "") {
		b.put(replacedPrefix+name, b.get(playPrefix+name))
	}
	next.Revision = play.Revision
	*play = next
	b.SetPlay(play)
}

// CanRestore reports whether a game is set aside.
func (b Browser) CanRestore(g *game.Game) bool { return b.get(replacedPrefix+g.Name) != nil }

// Restore brings back the game that Replace set aside, if there is one.
func (b Browser) Restore(play *Play) {
	g := play.Match.Game()
	if old, ok := decodePlay(g, b.get(replacedPrefix+g.Name)); ok {
		old.Revision = play.Revision
		*play = old
		b.SetPlay(play)
	}
	b.DropReplaced(g)
}

// DropReplaced forgets the game that was set aside.
func (b Browser) DropReplaced(g *game.Game) { b.put(replacedPrefix+g.Name, nil) }

func decodePlay(g *game.Game, data []byte) (Play, bool) {
	r := reader{rest: data}
	revision, level, side := r.number(), r.number(), r.number()
	var record game.Record
	if level > search.Levels || side > uint64(game.Second) || record.UnmarshalBinary(r.rest) != nil || record.Game != g.Name {
		return Play{}, false
	}
	match, err := game.Load(g, record)
	return Play{Match: match, Level: int(level), Side: game.Side(side), Revision: int64(revision)}, err == nil
}
