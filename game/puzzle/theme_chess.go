package puzzle

import (
	"strings"

	"asobiban/game"
)

var chessKind = kind{
	aim: Gain, margin: 2, snatching: true, few: 9, many: 18,
	themes:  []string{"free-piece", "take-king", "mate", "back-rank", "promotion", "fork", "pin", "skewer", "discovery", "bait"},
	themeOf: chessTheme,
	// Where the next best move wins too, a strong player may well prefer it.
	decides: func(best, next int) bool { return next < 250 && best-next >= 150 },
}

func chessTheme(l line) string {
	switch {
	case l.defends():
		return "" // An even trade counts as a loss within two plies, so such a puzzle is seldom fair.
	case l.Goal.Aim == Win && l.end().Outcome().Why == "end.king_taken":
		return "take-king"
	case l.anyOwn(func(ply int) bool { return l.Solution[ply].Choice() != 0 }):
		return "promotion"
	case l.Goal.Aim == Win && l.matesOnBackRank():
		return "back-rank"
	case l.Goal.Aim == Win && l.sacrifices():
		return "bait"
	case l.Goal.Aim == Win:
		return "mate"
	case l.Turns() == 1:
		return "free-piece"
	}
	if theme := l.chessTactic(); theme != "" || !l.sacrifices() {
		return theme
	}
	return "bait"
}

// chessTactic names how the first move prepares the capture that the second makes.
func (l line) chessTactic() string {
	const now = 1
	if !l.takes(2) {
		return ""
	}
	move, reply, capture := l.Solution[0], l.Solution[1], l.Solution[2]
	prey := capture.To()
	hunter := capture.From()
	switch {
	case prey == reply.To() && l.pinned(now, reply.From()):
		return "pin" // The pinned piece sells itself.
	case prey == reply.To():
		return "" // An exchange.
	case l.uncovers():
		return "discovery"
	case hunter == move.To() && l.behind(now, hunter, reply.From()) == prey:
		return "skewer"
	case l.pinned(now, prey):
		return "pin"
	case hunter == move.To() && l.attacks(now, hunter, prey) && l.bigTargets(now, hunter) > 1:
		return "fork"
	}
	return ""
}

func (l line) pinned(ply int, sq game.Square) bool {
	const byWorth = "PNBRQK"
	for slider := range occupied(l.Game, l.before[ply], l.before[0].Turn()).All() {
		shielded := l.behind(ply, slider, sq)
		if l.big(ply, shielded) && strings.IndexByte(byWorth, l.piece(ply, shielded)) > max(strings.IndexByte(byWorth, l.piece(ply, sq)), 2) {
			return true
		}
	}
	return false
}

// uncovers reports whether the first move opens another piece's line to the king, or to the piece taken next.
func (l line) uncovers() bool {
	move := l.Solution[0]
	for slider := range occupied(l.Game, l.before[0], l.before[0].Turn()).All() {
		target := l.behind(0, slider, move.From())
		if l.big(1, target) && l.attacks(1, slider, target) && (l.piece(1, target) == 'K' || target == l.Solution[2].To()) {
			return true
		}
	}
	return false
}

// matesOnBackRank reports a mate along the edge rank, of a king behind at least two of its own men.
func (l line) matesOnBackRank() bool {
	end, last := l.end(), l.Solution[len(l.Solution)-1]
	king := end.(game.Checker).Checked()
	forward, onEdge := map[int]int{0: 1, 7: -1}[l.place(king).y]
	if way := l.way(last.To(), king); !onEdge || way.y != 0 || way.length() < 2 {
		return false
	}
	walls := 0
	for x := -1; x <= 1; x++ {
		if sq := l.step(king, place{x, forward}); sq != game.NoSquare && end.At(sq).Owner == end.Turn() {
			walls++
		}
	}
	return walls >= 2
}
