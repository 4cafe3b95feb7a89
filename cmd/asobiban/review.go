package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"asobiban/game"
	"asobiban/game/coach"
)

func review(ctx context.Context, c *call) error {
	entries, chosen, err := c.recordedGames()
	if err != nil {
		return err
	}
	m, err := entries[0].Match(chosen.rules, chosen.position)
	if err != nil {
		return describeFailure(1, err)
	}
	studied, err := coach.Study(ctx, m, game.First, nil)
	if err != nil {
		return err
	}
	g := m.Game()
	for _, note := range studied.Notes {
		better := "-"
		if note.Better != 0 {
			better = g.MoveName(note.Better)
		}
		line := make([]string, len(note.Reason.Line))
		for i, move := range note.Reason.Line {
			line[i] = g.MoveName(move)
		}
		_, err := fmt.Fprintf(c.stdout, "%d\t%s\t%s\t%s\t%s\t%s\n", note.Ply+1, g.MoveName(note.Move), note.Verdict,
			cmp.Or(note.Reason.Why, "-"), better, cmp.Or(strings.Join(line, " "), "-"))
		if err != nil {
			return err
		}
	}
	return nil
}
