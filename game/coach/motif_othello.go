package coach

// stones shows the last board, where the count speaks for itself.
func stones(r *Reason, _ trace) { r.Motif = Stones }
