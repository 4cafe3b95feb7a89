package main

import (
	"cmp"
	"context"
	"fmt"

	"asobiban/game"
)

// deepestPerft is enough to play any Othello position to its end, with passes.
const deepestPerft = 128

func perft(_ context.Context, c *call) error {
	chosen := c.gameFlags()
	plies := fmt.Sprintf("a number of plies from 0 to %d", deepestPerft)
	depth := c.flags.Uint("depth", 0, plies)
	if _, err := c.parse(); err != nil {
		return err
	}
	m, err := chosen.start()
	switch {
	case err != nil:
		return err
	case !c.given("depth"):
		return usagef("add --depth with %s", plies)
	case *depth > deepestPerft:
		return usagef("--depth cannot be %d: give %s", *depth, plies)
	}
	// The match has hidden its traps and made any forced pass. Both count here.
	start, err := m.Game().Parse(m.Rules().Name, cmp.Or(m.Record().Start, m.Rules().Start))
	if err != nil {
		return inEnglish(err)
	}
	_, err = fmt.Fprintln(c.stdout, game.Perft(start, int(*depth)))
	return err
}
