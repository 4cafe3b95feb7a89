package review

import (
	"asobiban/game"
	"asobiban/game/coach"
)

// maxMisses is how many wrong tries come before a right move is shown.
const maxMisses = 2

// A Stage is what a child is doing at one moment of her game.
type Stage int

// The stages.
const (
	// Looking shows her move, and what it led to.
	Looking Stage = iota
	// Trying waits for another move, and Tried shows how that fares.
	Trying
	Tried
	// Answered shows the coach's move.
	Answered
)

// A Visit is where a child has got to with the coach. It travels in the page, so nothing of it is stored.
type Visit struct {
	Side game.Side
	// Moment counts through her mistakes, and then reaches the move to be proud of.
	Moment int
	Stage  Stage
	Misses int
	// Move is the one that she tried.
	Move game.Move
	// Shown is how many plies of the line are on the board. While Playing, it goes on by itself.
	Shown   int
	Playing bool
}

// fromTheStart stands for the ply at which a line is best begun, which only its Scene knows.
const fromTheStart = 63

// Begin is the first look at one of a side's moments.
func Begin(side game.Side, moment int) Visit {
	return Visit{Side: side, Moment: min(moment, coach.MaxMoments), Shown: fromTheStart, Playing: true}
}

// Number packs a visit for a page's revision.
func (v Visit) Number() int64 {
	n := int64(v.Move)<<14 | int64(v.Shown)<<8 | int64(v.Misses)<<6 | int64(v.Stage)<<4 | int64(v.Moment)<<2 | int64(v.Side)<<1
	if v.Playing {
		n |= 1
	}
	return n
}

// Numbered reads what Number writes. Every number gives a visit, though its Move may be no legal one.
func Numbered(n int64) Visit {
	return Visit{
		Move: game.Move(n >> 14 & 0xffffff), Shown: int(n >> 8 & 63), Misses: int(n >> 6 & 3),
		Stage: Stage(n >> 4 & 3), Moment: int(n >> 2 & 3), Side: game.Side(n >> 1 & 1), Playing: n&1 == 1,
	}
}

func (v Visit) at(stage Stage) Visit {
	v.Stage, v.Shown, v.Playing = stage, fromTheStart, stage != Trying
	return v
}

// Trying is the visit on the board before her move, for her to play.
func (v Visit) Trying() Visit {
	v.Move = 0
	return v.at(Trying)
}

// Tries is the visit once she has played.
func (v Visit) Tries(move game.Move) Visit {
	v.Move = move
	return v.at(Tried)
}
