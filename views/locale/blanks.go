package locale

// Blanks fills a message by position. Args does it by name, and is to be preferred.
type Blanks struct {
	// N also chooses the plural form.
	N              int
	Text, From, To string
}

// fromAndTo names the blanks that Blanks.From and Blanks.To fill. Only callers
// of Fill need it, so a new message gets no line here.
var fromAndTo = map[string][2]string{
	"class.board_score":   {"First", "Second"},
	"class.progress":      {"Finished", "Games"},
	"class.score":         {"Mine", "Theirs"},
	"event.advice_move":   {"From", "To"},
	"event.advice_place":  {"From", "To"},
	"event.moved":         {"From", "To"},
	"event.placed":        {"From", "To"},
	"event.setting":       {"Trap", "Effect"},
	"input.record_move":   {"Game", "Reason"},
	"lesson.task.castle":  {"", "Square"},
	"lesson.task.dog":     {"", "Square"},
	"lesson.task.promote": {"", "Square"},
	"lesson.task.star":    {"", "Square"},
	"lesson.task.swim":    {"", "Square"},
	"mark.trap":           {"Side", ""},
	"news.you_are":        {"Side", ""},
	"piece.of_side":       {"Side", ""},
	"review.place":        {"Move", "Moves"},
}

// Fill words a message from Blanks: N goes into a blank that is one of
// numberBlanks, and Text into any other.
func (l *Language) Fill(id string, blanks Blanks) string {
	return fill(l.pattern(id, blanks.N), func(name string) any {
		switch {
		case name == fromAndTo[id][0]:
			return blanks.From
		case name == fromAndTo[id][1]:
			return blanks.To
		case numberBlanks[name]:
			return blanks.N
		}
		return blanks.Text
	})
}
