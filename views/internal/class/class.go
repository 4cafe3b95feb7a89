// Package class holds the teacher's and the pupils' pages.
package class

import (
	"context"
	"strings"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/class"
	"asobiban/session/room"
	"asobiban/views/internal/invite"
	"asobiban/views/internal/live"
	"asobiban/views/internal/ui"
	"asobiban/views/locale"
	"asobiban/views/paths"
)

// Classroom is a class as its pages show it.
type Classroom struct {
	Class *class.Class
	// Path is the class's own address. Its other pages lie below it.
	Path       string
	Invitation invite.Invitation
	// Boards are the latest round's, on the pages that need them all.
	Boards    []*room.Room
	Connected func(room.Name) bool
}

// classroom is a Classroom on its way to becoming a page.
type classroom struct {
	Classroom
	words *locale.Language
}

func newClassroom(ctx context.Context, given Classroom) classroom {
	return classroom{given, ui.Language(ctx)}
}

// settings are those of the latest round, or else of the first to come.
func (l classroom) settings() room.Settings {
	if rounds := l.Class.Rounds; len(rounds) > 0 {
		return rounds[len(rounds)-1].Settings
	}
	return l.Class.Settings
}

func (l classroom) game() *game.Game { return games.Named(l.settings().Game) }

func (l classroom) page(title, url string) ui.Frame {
	return ui.Frame{Title: l.words.Text(title), URL: url, Game: l.game(), Class: "sheet class"}
}

// screen begins a live page. Its revision is the number of rounds, so that a
// second click on "pair" or "stop" does nothing.
func (l classroom) screen(title, url string) *live.Screen {
	s := &live.Screen{Frame: l.page(title, url), Kind: title + url, Form: live.Form{Path: url, Stream: paths.Events(l.Path), Revision: int64(len(l.Class.Rounds))}}
	s.Frame.Waiting = true
	return s
}

// describe names what a round plays, but not its position, which may hold traps.
func (l classroom) describe(s room.Settings) string {
	said := []string{l.words.Text(ui.GameID(games.Named(s.Game))), l.words.Text(ui.RulesID(s.Game, s.Rules))}
	if !s.Hints {
		said = append(said, l.words.Text("class.hints_off"))
	}
	if s.Position != "" {
		said = append(said, l.words.Text("class.from_position"))
	}
	return strings.Join(said, " · ")
}

// pupilTag is a pupil as everybody sees them.
type pupilTag struct {
	name room.Name
	roll string
	away bool
}

func (l classroom) tag(name room.Name) pupilTag {
	pupil, member := l.Class.Named(name)
	return pupilTag{name, pupil.Roll, member && !l.Connected(name)}
}

func (l classroom) tags() []pupilTag {
	tags := make([]pupilTag, len(l.Class.Pupils))
	for i, pupil := range l.Class.Pupils {
		tags[i] = l.tag(pupil.Name)
	}
	return tags
}

func (p pupilTag) spoken(words *locale.Language) string {
	said := ui.AnimalName(words, p.name)
	if p.roll != "" {
		said += " " + words.Format("class.roll_number", locale.Args{"Roll": p.roll})
	}
	return locale.Plain(said)
}
