package play

import (
	"strconv"

	"asobiban/game"
	"asobiban/game/search"
	sessionplay "asobiban/session/play"
	"asobiban/views/internal/ui"
	"asobiban/views/locale"
)

// opponent is one of the computer's levels, as a character. All but the animal are messages' ids.
type opponent struct{ animal, name, hello, comfort string }

// opponents is indexed by level.
var opponents = [...]opponent{
	{name: "level.human", comfort: "result.comfort"},
	{"chick", "level.chick", "hello.chick", "comfort.chick"},
	{"rabbit", "level.rabbit", "hello.rabbit", "comfort.rabbit"},
	{"fox", "level.fox", "hello.fox", "comfort.fox"},
	{"bear", "level.bear", "hello.bear", "comfort.bear"},
	{"lion", "level.lion", "hello.lion", "comfort.lion"},
}

// The computer takes turns with its phrases, so that it seldom says one twice running.
var (
	onTaking = [...]string{"speech.took", "speech.took_again"}
	onLosing = [...]string{"speech.ouch", "speech.ouch_again"}
)

// manyStones is where a flip becomes worth a word, since every move flips some.
const manyStones = 4

// stages is how many of the computer's steps each animal has.
const stages = search.Steps / search.Levels

// animalOf gives a seat's place in opponents, and its stage, which is zero for a level.
func animalOf(seat sessionplay.Seat) (animal, stage int) {
	if seat.Step == 0 {
		return seat.Level, 0
	}
	return (seat.Step-1)/stages + 1, (seat.Step-1)%stages + 1
}

// FaceComputer seats the reader opposite the computer.
func (t *Page) FaceComputer(seat sessionplay.Seat) {
	level, stage := animalOf(seat)
	name := t.Words.Text(opponents[level].name)
	if stage > 0 {
		name += " " + strconv.Itoa(stage)
	}
	t.level = level
	t.Players[t.You] = Player{Name: t.Words.Text("panel.you")}
	t.Players[t.You.Other()] = Player{name, "img/animal/" + opponents[level].animal + ".svg"}
}

func (t *Page) comfort() string { return t.Words.Text(opponents[t.level].comfort) }

// withOpponent lets the computer speak. It leaves refusals and instructions alone.
func (t *Page) withOpponent(m ui.Message) ui.Message {
	if t.level == 0 || t.Focus.Notice.Code != "" || t.Focus.Advice != 0 || t.Match.Scene() != game.Playing || t.Outcome.Over() {
		return m
	}
	m.Face = t.Players[t.You.Other()].Picture
	if !t.Active {
		m.Prompt = locale.Plain(t.Words.Text("speech.thinking"))
	}
	if phrase := t.phrase(); phrase != "" && t.Focus.Selection.From == game.NoSquare {
		m.Speech = t.Words.Text(phrase)
	}
	return m
}

func (t *Page) phrase() string {
	last, moved := t.lastMove()
	worthAWord := last.Captured.Len() > 0 && !t.Game.Placing || last.Captured.Len() >= manyStones
	switch turn := t.Match.Plies() / 2; {
	case !moved || t.Match.Plies() == 1 && t.Active:
		return opponents[t.level].hello
	case last.Fired.Kind != "" && last.Side != t.You, worthAWord && last.Side == t.You && last.Fired.Kind == "":
		return onLosing[turn%len(onLosing)]
	case last.Fired.Kind != "", worthAWord:
		return onTaking[turn%len(onTaking)]
	}
	return ""
}
