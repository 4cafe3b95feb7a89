package class

import (
	"slices"
	"time"

	"asobiban/game"
)

const (
	// meetingLapse ends a meeting that the teacher forgot to end, so that next
	// week nobody finds another child's seat at a shared PC.
	meetingLapse = 8 * time.Hour
	// datedMeetings is how many meetings the register has by date. Earlier ones are counted.
	datedMeetings = 64
)

// ErrNoMeeting is for a child who comes before the teacher has begun the day's meeting.
var ErrNoMeeting = game.Reason{Code: "refused.no_meeting"}

// meetings begins with the first lesson, which needs no opening.
type meetings struct {
	// Past is how many meetings came before the latest.
	Past  int  `cbor:"1,keyasint,omitzero"`
	Ended bool `cbor:"2,keyasint,omitzero"`
	// Dates are Unix times, the latest last. A class of format 1 has 0 for its first.
	Dates []int64 `cbor:"3,keyasint,omitempty"`
	// Turn counts each beginning and end, so that a second press does nothing.
	Turn int `cbor:"4,keyasint,omitzero"`
}

type attendance struct {
	Count int `cbor:"1,keyasint,omitzero"`
	// Recent has a bit for each dated meeting, the latest lowest.
	Recent uint64 `cbor:"2,keyasint,omitzero"`
}

func (a *attendance) mark(present bool) {
	switch was := a.Recent&1 == 1; {
	case present && !was:
		a.Count, a.Recent = a.Count+1, a.Recent|1
	case was && !present:
		a.Count, a.Recent = a.Count-1, a.Recent&^1
	}
}

// Attended is how many meetings the pupil came to.
func (p Pupil) Attended() int { return p.attendance.Count }

// Day is a meeting in one pupil's register. Its Date is zero if it is not known.
type Day struct {
	Date    time.Time
	Present bool
}

// Register gives a pupil's attendance at the latest meetings, the earliest first.
func (c *Class) Register(p Pupil) []Day {
	dates := c.own.Meetings.Dates
	days := make([]Day, len(dates))
	for i, date := range dates {
		if days[i].Present = p.attendance.Recent>>(len(dates)-1-i)&1 == 1; date != 0 {
			days[i].Date = time.Unix(date, 0)
		}
	}
	return days
}

// Meeting reports whether a meeting is on.
func (c *Class) Meeting() bool { return !c.own.Meetings.Ended }

// Meetings is how many there have been, the present one included.
func (c *Class) Meetings() int { return c.own.Meetings.Past + 1 }

// MeetingTurn is what a page passes to BeginMeeting and EndMeeting.
func (c *Class) MeetingTurn() int { return c.own.Meetings.Turn }

// BeginMeeting ends any meeting that is on, and lets each child take her animal.
// It does nothing for a page that is out of date.
func (c *Class) BeginMeeting(who string, turn int) error {
	stale := turn != c.MeetingTurn()
	if err := c.EndMeeting(who, turn); err != nil || stale {
		return err
	}
	if c.Tournament.Open && len(c.TournamentRounds()) >= c.Tournament.Rounds {
		_ = c.CloseTournament(who) // It refuses no teacher. An unfinished one goes on this week.
	}
	m := &c.own.Meetings
	m.Ended = false
	if !slices.ContainsFunc(c.Pupils, func(p Pupil) bool { return p.attendance.Recent&1 == 1 }) {
		m.Dates = append(m.Dates[:max(len(m.Dates)-1, 0)], c.now.Unix()) // Nobody came, so that was no meeting.
		return nil
	}
	m.Past, m.Dates = m.Past+1, appendWithin(datedMeetings, m.Dates, c.now.Unix())
	for i := range c.Pupils {
		c.Pupils[i].attendance.Recent <<= 1
	}
	return nil
}

// EndMeeting frees every seat, and stops a round under way. A game in which
// nobody has moved then scores nothing.
func (c *Class) EndMeeting(who string, turn int) error {
	if !c.IsTeacher(who) {
		return ErrNotTeacher
	}
	if turn == c.MeetingTurn() {
		c.endMeeting()
	}
	return nil
}

func (c *Class) endMeeting() {
	c.own.Meetings.Ended = true
	c.own.Meetings.Turn++
	for i := range c.Pupils {
		c.Pupils[i].seat = seat{}
	}
	c.Claims, c.own.Answers, c.own.Departures, c.ShowStandings = nil, nil, nil, false
	c.endActivity()
	if len(c.Rounds) > 0 {
		c.round().state.Shelved = true
		c.beginStop()
	}
}

// lapsesAt gives the Unix time at which the meeting ends by itself, or 0.
func (c *Class) lapsesAt() int64 {
	if !slices.ContainsFunc(c.Pupils, Pupil.Seated) {
		return 0
	}
	return c.own.Used + int64(meetingLapse.Seconds())
}
