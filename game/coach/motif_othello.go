package coach

import "asobiban/game"

// fewStones reports an opening, where the evaluation is cautious and its small differences count.
func fewStones(t Turn) bool { return t.Position.Score(game.First)+t.Position.Score(game.Second) < 24 }

// stones shows the last board, where the count speaks for itself.
func stones(r *Reason, _ trace) { r.Motif = Stones }
