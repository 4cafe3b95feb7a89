package class

import (
	"slices"
	"time"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/person"
	"asobiban/session/internal/stored"
	"asobiban/session/room"
	"asobiban/session/store"
)

const (
	// KeptFor is how long a class is kept after its last use: a school year and its holidays.
	KeptFor = store.SchoolYear
	// emptyKeptFor is for a class that nobody has ever joined.
	emptyKeptFor = 90 * 24 * time.Hour
	// Lifetime is how long a class of format 1 is kept until it is next used.
	Lifetime = room.BoardLifetime
)

// classRow is a class as it is stored. A field that is not exported goes in private.
type classRow struct {
	Own           private       `cbor:"1,keyasint"`
	Settings      room.Settings `cbor:"2,keyasint"`
	Pupils        []pupilRow    `cbor:"3,keyasint,omitempty"`
	Claims        []claimRow    `cbor:"4,keyasint,omitempty"`
	Rounds        []roundRow    `cbor:"5,keyasint,omitempty"`
	DoorClosed    bool          `cbor:"6,keyasint,omitzero"`
	ShowStandings bool          `cbor:"7,keyasint,omitzero"`
	Plan          Plan          `cbor:"8,keyasint,omitzero"`
	Tournament    Tournament    `cbor:"9,keyasint,omitzero"`
	Activity      Activity      `cbor:"10,keyasint,omitzero"`
	Assignment    Assignment    `cbor:"11,keyasint,omitzero"`
}

type pupilRow struct {
	Name       room.Name  `cbor:"1,keyasint"`
	Roll       string     `cbor:"2,keyasint,omitzero"`
	Seat       seat       `cbor:"3,keyasint,omitzero"`
	Attendance attendance `cbor:"4,keyasint,omitzero"`
	Past       tally      `cbor:"5,keyasint,omitzero"`
	Solved     uint32     `cbor:"6,keyasint,omitzero"`
}

type claimRow struct {
	Ticket int       `cbor:"1,keyasint"`
	Name   room.Name `cbor:"2,keyasint"`
	Device person.ID `cbor:"3,keyasint"`
}

type roundRow struct {
	Settings room.Settings `cbor:"1,keyasint"`
	Plan     Plan          `cbor:"2,keyasint,omitzero"`
	State    roundState    `cbor:"3,keyasint,omitzero"`
	Games    []pairing     `cbor:"4,keyasint,omitempty"`
}

func encode(c *Class) ([]byte, time.Duration) {
	lifetime := KeptFor
	if c.own.Names == 0 {
		lifetime = emptyKeptFor
	}
	return stored.Encode(classRow{
		Own: c.own, Settings: c.Settings, DoorClosed: c.DoorClosed, ShowStandings: c.ShowStandings,
		Plan: c.Plan, Tournament: c.Tournament, Activity: c.Activity, Assignment: c.Assignment,
		Pupils: convert(c.Pupils, func(p Pupil) pupilRow { return pupilRow{p.Name, p.Roll, p.seat, p.attendance, p.past, p.solved} }),
		Claims: convert(c.Claims, func(c Claim) claimRow { return claimRow{c.Ticket, c.Name, c.device} }),
		Rounds: rowsOf(c.Rounds[c.own.Archived:]),
	}), lifetime
}

func decode(data []byte) (*Class, error) {
	var row classRow
	var err error
	if stored.IsFormat1(data) {
		row, err = readFormat1(data)
	} else {
		err = stored.Decode(data, &row)
	}
	if err != nil {
		return nil, err
	}
	rounds, ok := roundsOf(row.Rounds)
	if !ok || !row.sound() {
		return nil, stored.ErrUnreadable
	}
	return &Class{
		own: row.Own, Settings: row.Settings, DoorClosed: row.DoorClosed, ShowStandings: row.ShowStandings,
		Plan: row.Plan, Tournament: row.Tournament, Activity: row.Activity, Assignment: row.Assignment,
		Pupils: convert(row.Pupils, func(p pupilRow) Pupil { return Pupil{p.Name, p.Roll, p.Seat, p.Attendance, p.Past, p.Solved} }),
		Claims: convert(row.Claims, func(c claimRow) Claim { return Claim{c.Ticket, c.Name, c.Device} }),
		Rounds: slices.Concat(make([]Round, row.Own.Archived), rounds),
	}, nil
}

// sound checks the numbers that serve as indexes, and the order that finding a pupil relies on.
func (row classRow) sound() bool {
	own, t, rounds := row.Own, row.Tournament, row.Own.Archived+len(row.Rounds)
	within := func(n, most int) bool { return 0 <= n && n <= most }
	last := room.Name(-1)
	for _, p := range row.Pupils {
		if p.Name <= last || p.Name == computer || p.Name >= room.NthName(own.Names) && p.Name > computer {
			return false
		}
		last = p.Name
	}
	return own.Key != "" && own.Secret != "" && games.Named(row.Settings.Game) != nil &&
		len(row.Pupils) <= maxPupils && within(own.Names, 2*maxNames) && within(own.OldBoards, format1Boards) &&
		within(own.Archived, maxRounds) && (own.Archived == 0 || len(row.Rounds) > 0) &&
		within(t.From, rounds) && within(t.To, rounds) && (t.Open || t.From <= t.To) &&
		len(own.Meetings.Dates) <= datedMeetings && row.Activity.sound() &&
		!slices.ContainsFunc(row.Claims, func(c claimRow) bool { return c.Name < 0 })
}

func rowsOf(rounds []Round) []roundRow {
	return convert(rounds, func(r Round) roundRow { return roundRow{r.Settings, r.Plan, r.state, r.games} })
}

func roundsOf(rows []roundRow) (rounds []Round, ok bool) {
	for _, r := range rows {
		damaged := slices.ContainsFunc(r.Games, func(g pairing) bool {
			return g.Result > game.Draw || g.Handicap.Giver > game.Second || min(g.Players[game.First], g.Players[game.Second]) < 0
		})
		if damaged || r.State.Stage > stopped || games.Named(r.Settings.Game) == nil {
			return nil, false
		}
		rounds = append(rounds, Round{r.Settings, r.Plan, r.State, r.Games})
	}
	return rounds, true
}

func convert[From, To any](list []From, one func(From) To) []To {
	converted := slices.Grow([]To(nil), len(list))
	for _, item := range list {
		converted = append(converted, one(item))
	}
	return converted
}
