package views

import (
	"slices"
	"strings"

	"asobiban/game"
	"asobiban/session/room"
	"asobiban/views/locale"
)

var wishLooks = [...]struct{ action, asks string }{
	room.TakeBack: {"undo", "news.asks_undo"},
	room.Restart:  {"reset", "news.asks_reset"},
	room.Rematch:  {"again", "news.asks_again"},
}

// newsIDs has the happenings that read the same for everybody.
var newsIDs = map[room.Happening]string{
	room.Joined:          "news.joined",
	room.Left:            "news.left",
	room.Resigned:        "news.resigned",
	room.Declined:        "news.declined",
	room.Withdrawn:       "news.withdrawn",
	room.TakenBack:       "event.undone",
	room.KeptForTrap:     "refused.undo_trap",
	room.Restarted:       "news.restarted",
	room.Rematched:       "news.rematched",
	room.ComputerSatDown: "news.computer",
}

// withNews adds what has happened in the room to what has happened on the board.
func (at *sitting) withNews(m message) message {
	news := at.lastNews()
	switch {
	case news == "" || at.Focus.Notice.Code != "" || at.Focus.Selection.From != game.NoSquare:
	case at.room.Last.What == room.Resigned || at.Match.Scene() == game.Setting:
		m.text = sentences(news, m.text)
	default:
		m.text, m.unseen = news, "" // The last move is older, and was told then.
	}
	for _, s := range at.seats {
		m.text = sentences(m.text, at.presenceNews(s))
	}
	if (m.prompt == "" || at.You == game.Nobody) && !at.outcome.Over() {
		m.prompt = locale.Plain(at.words.Text("room.wait"))
	}
	return m
}

func (at *sitting) lastNews() string {
	last := at.room.Last
	switch {
	case last.What == room.Offered:
		return at.offerNews()
	case last.What == room.HintsSwitched && at.room.Hints:
		return at.words.Text("news.hints_on")
	case last.What == room.HintsSwitched:
		return at.words.Text("refused.hints_off")
	case last.What == room.Joined && last.Side == at.You:
		return at.words.Fill("news.you_are", locale.Blanks{Text: at.seats[at.You].name, From: at.words.Text(sideID(at.game, at.You))})
	case last.What == room.Played && at.Match.Scene() == game.Playing && at.Match.Plies() == 0:
		return at.words.Text("news.traps_set")
	case newsIDs[last.What] != "":
		return at.words.Fill(newsIDs[last.What], locale.Blanks{Text: animalName(at.words, last.Name)})
	}
	return ""
}

func (at *sitting) offerNews() string {
	switch pending := at.room.Pending; {
	case pending.Wish == room.NoWish:
		return ""
	case at.asking():
		return at.words.Text("news.asked")
	default:
		return at.words.Fill(wishLooks[pending.Wish].asks, locale.Blanks{Text: at.seats[pending.By].name})
	}
}

// presenceNews tells of a return only to a page that shows the player as away.
func (at *sitting) presenceNews(s seat) string {
	if s.away {
		return at.words.Fill("news.away", locale.Blanks{Text: s.name})
	}
	if s.away = true; len(at.before) > 0 && slices.Contains(at.before, s.part().version) {
		return at.words.Fill("news.back", locale.Blanks{Text: s.name})
	}
	return ""
}

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
