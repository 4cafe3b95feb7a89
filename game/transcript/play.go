package transcript

import (
	"cmp"
	"strconv"
	"strings"

	"asobiban/game"
)

// Match plays the game. The rules and the position may be empty. The caller's
// rules win over the record's, and the record's position over the caller's.
// A move that fails gives a MoveError, and anything else a game.Reason.
func (e Entry) Match(rules, position string) (*game.Match, error) {
	m, err := e.start(rules, position)
	if err != nil {
		return nil, err
	}
	// A match passes by itself, so a written pass only ticks off one of those.
	unwrittenPasses, played := m.Plies(), 0
	for _, text := range e.moves {
		if text == "pass" && unwrittenPasses > 0 {
			unwrittenPasses--
			continue
		}
		before := m.Plies()
		if err := play(m, text); err != nil {
			return nil, e.moveError(m, played, text, err)
		}
		unwrittenPasses = m.Plies() - before - 1
		played++
	}
	return m, nil
}

func (e Entry) start(rules, position string) (*game.Match, error) {
	tagged, err := rulesOfVariant(e.game, e.variant)
	if err != nil {
		return nil, err
	}
	m, err := Start(e.game, cmp.Or(rules, tagged, e.rulesOfStart()), cmp.Or(e.position, position))
	if err != nil || m.Scene() == game.Playing {
		return m, err
	}
	return game.New(e.game, m.Rules().Name, m.Rules().Start)
}

// rulesOfStart finds the first rule set that starts from the record's position.
func (e Entry) rulesOfStart() string {
	position := tidyPosition(e.position[:min(len(e.position), maxPositionBytes)])
	for _, rules := range e.game.Rules {
		if rules.Start == position {
			return rules.Name
		}
	}
	return ""
}

func play(m *game.Match, text string) error {
	move, err := readMove(m, text)
	if err != nil {
		return err
	}
	return m.PlayRecorded(move)
}

func readMove(m *game.Match, text string) (game.Move, error) {
	if m.Game().PGN {
		return m.View(game.Nobody).(game.Scribe).ReadMove(text)
	}
	if move, ok := m.Game().MoveNamed(text); ok {
		return move, nil
	}
	return 0, game.Reason{Code: "record.not_a_move", Text: exampleMove(m)}
}

// exampleMove shows the notation by a move from the usual start.
func exampleMove(m *game.Match) string {
	start, _ := m.Game().Parse(m.Rules().Name, m.Rules().Start) // A game's own start always parses.
	return m.Game().MoveName(start.Moves(nil)[0])
}

func (e Entry) moveError(m *game.Match, played int, text string, why error) MoveError {
	failure := MoveError{Game: e.number, Number: played + 1, Move: shorten(text, maxQuoted), Why: why}
	if e.game.PGN {
		ply := firstPly(m.Record().Start) + played
		failure.Number, failure.Move = ply/2+1, moveNumber(ply)+" "+failure.Move
	}
	return failure
}

// firstPly counts the plies before a FEN's position. The empty one has none.
func firstPly(fen string) int {
	fields := strings.Fields(fen)
	if len(fields) < 2 {
		return 0
	}
	number, _ := strconv.Atoi(fields[len(fields)-1])
	ply := 2 * (max(number, 1) - 1)
	if fields[1] == "b" {
		ply++
	}
	return ply
}

// moveNumber writes "12." for a ply of White's and "12..." for one of Black's.
func moveNumber(ply int) string { return strconv.Itoa(ply/2+1) + [...]string{".", "..."}[ply%2] }
