package views

import (
	"encoding/binary"
	"slices"

	"asobiban/game"
)

// board is a position, ready to draw. It is made only from a game.Match's
// View, so it holds nothing that its viewer may not see.
type board struct {
	game    *game.Game
	look    *look
	squares []square
	flipped bool
	turn    game.Side
	result  game.Result
	// seat is an online player's side, else Nobody.
	seat  game.Side
	scene game.Scene
	// still is set where the squares are no buttons, as in a diagram.
	still bool
}

func newBoard(g *game.Game, position game.Position) *board {
	b := &board{game: g, look: looks[g.Name], squares: make([]square, g.Squares()), turn: position.Turn(), seat: game.Nobody}
	for sq := range b.squares {
		b.squares[sq].Cell = position.At(game.Square(sq))
	}
	for _, trap := range game.Traps(position) {
		b.squares[trap.Square].traps[trap.Owner] = trapKindOf(trap.Kind)
	}
	if checker, ok := position.(game.Checker); ok {
		b.mark(checker.Checked(), markCheck)
	}
	return b
}

func (b *board) mark(sq game.Square, m mark) {
	if int(sq) < len(b.squares) {
		b.squares[sq].marks |= m
	}
}

func (b *board) markAll(squares game.Set, m mark) {
	for sq := range squares.All() {
		b.mark(sq, m)
	}
}

// markSteps shows the last of the steps, and any trap that they set off.
func (b *board) markSteps(steps []game.Step) {
	marked := false
	for _, step := range slices.Backward(steps) {
		if step.Fired.Kind != "" {
			b.squares[step.Fired.Square].fired = trapKindOf(step.Fired.Kind)
		}
		if step.Move != game.Pass && !marked {
			b.mark(step.Move.From(), markCameFrom)
			b.mark(step.Move.To(), markWentTo)
			b.markAll(step.Captured, markTaken)
			marked = true
		}
	}
}

// markHints shows the hints for the selected piece, or for every placement.
func (b *board) markHints(position game.Position, selected game.Square) {
	b.markAll(position.Threatened(), markThreatened)
	if selected == game.NoSquare && !b.game.Placing {
		return
	}
	for _, hint := range b.game.Hints(position, selected) {
		if hint.Danger {
			b.mark(hint.To, markDanger)
		} else {
			b.mark(hint.To, markSafe)
		}
		b.squares[hint.To].captures = uint8(hint.Captures.Len())
		if !b.game.Placing {
			b.markAll(hint.Captures, markTarget)
		}
	}
}

func (b *board) hasSquares() bool { return b.scene == game.Playing || b.scene == game.Setting }

// inOrder lists the ranks or files as they are drawn.
func (b *board) inOrder(count int) []int {
	lines := make([]int, count)
	for i := range lines {
		lines[i] = i
	}
	if b.flipped {
		slices.Reverse(lines)
	}
	return lines
}

func (b *board) at(file, rank int) game.Square { return game.Square(rank*len(b.game.Files) + file) }

// ground is the class of what lies under a square.
func (b *board) ground(file, rank int) string {
	switch {
	case b.game.Terrain != nil:
		return b.game.Terrain(b.at(file, rank))
	case b.look.chequered && (file+rank)%2 == 1:
		return "dark"
	}
	return ""
}

func (b *board) class() string {
	class := "board " + b.game.Name
	if b.flipped {
		class += " flipped"
	}
	return class
}

// version changes when patching square by square would not do.
func (b *board) version() uint32 { return versionOf(b.game.Name, b.flipped, b.scene, b.still) }

func (b *board) appendStates(states []byte) []byte {
	if !b.hasSquares() {
		return states
	}
	for _, s := range b.squares {
		states = binary.AppendUvarint(states, s.state())
	}
	return states
}

// changedSince lists the squares that differ from those that appendStates wrote.
func (b *board) changedSince(states []byte) []game.Square {
	if !b.hasSquares() {
		return nil
	}
	changed := make([]game.Square, 0, 24)
	for sq, s := range b.squares {
		old, width := binary.Uvarint(states)
		if width <= 0 || old != s.state() {
			changed = append(changed, game.Square(sq))
		}
		states = states[max(width, 0):]
	}
	return changed
}
