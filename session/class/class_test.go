package class

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"asobiban/game"
	"asobiban/session/room"
	"asobiban/session/store"
)

func TestOnlyTheTeacherDoesTheTeachersActions(t *testing.T) {
	l, ctx := pairedLesson(t, 2), t.Context()
	l.update(func(c *Class) error { return c.Claim("spare tablet", 0) })
	c := l.c
	before, _ := encode(c)
	for _, who := range []string{pupil(0), "spare tablet", "", c.Player(pupil(0))} {
		_, pairErr := l.Pair(ctx, c.Code, who, 1)
		_, stopErr := l.Stop(ctx, c.Code, who, 1)
		for _, err := range []error{
			pairErr, stopErr, l.Delete(ctx, c.Code, who), c.Configure(who, room.Settings{Game: "chess"}), c.CloseDoor(who, true),
			c.RevealStandings(who, true), c.Remove(who, 1), c.Approve(who, 1), c.Reject(who, 1),
		} {
			want(t, err, ErrNotTeacher)
		}
		equal(t, "the key", c.Key(who), "")
	}
	after, _ := encode(c)
	l.step(l.Load(ctx, c.Code))
	equal(t, "unchanged", bytes.Equal(before, after) && l.c.Version == c.Version, true)
}

func TestTheKeyRestoresTheTeacherOnOtherDevices(t *testing.T) {
	c := classOf(t, 0)
	key := c.Key(teacher)
	for _, wrong := range []string{"", key[1:], key + "x", classOf(t, 0).Key(teacher)} {
		want(t, c.Restore("laptop", wrong), ErrWrongKey)
	}
	want(t, c.Restore("laptop", key), nil)
	equal(t, "both are teachers", c.IsTeacher(teacher) && c.IsTeacher("laptop"), true)
	for n := range maxTeacherDevices - 1 {
		want(t, c.Restore(strconv.Itoa(n), key), nil)
	}
	equal(t, "only the oldest device is dropped", !c.IsTeacher(teacher) && c.IsTeacher("laptop"), true)
}

func TestARollNumberIsDigitsOnly(t *testing.T) {
	c := classOf(t, 1)
	for typed, roll := range map[string]string{"": "", "07": "07", "　１２ ": "12", "123456": "123456"} {
		want(t, c.SetRoll(pupil(0), typed), nil)
		equal(t, "the roll number", c.Pupils[0].Roll, roll)
	}
	for _, typed := range []string{"Taro", "1a2", "-1", "=1+1", "1 2", "1234567", "٣"} {
		want(t, c.SetRoll(pupil(0), typed), game.Reason{Code: "input.roll", N: MaxRollDigits})
	}
	want(t, c.SetRoll("stranger", "1"), errNoPupil)
}

func TestAClosedDoorKeepsOutOnlyNewPupils(t *testing.T) {
	l, ctx := pairedLesson(t, 2), t.Context()
	l.update(func(c *Class) error { return c.CloseDoor(teacher, true) })
	_, err := l.Join(ctx, l.c.Code, pupil(2), "")
	want(t, err, game.Reason{Code: "refused.door_closed"})
	_, err = l.Join(ctx, l.c.Code, teacher, "")
	want(t, err, errIsTeacher)
	l.step(l.Join(ctx, l.c.Code, pupil(1), "５"))
	l.join(1)
	equal(t, "the roll number", l.c.Pupils[1].Roll, "5")
	equal(t, "pupils", len(l.c.Pupils), 2)
}

func TestBadSettingsKeepTheOldOnes(t *testing.T) {
	c := classOf(t, 0)
	mated := room.Settings{Game: "chess", Position: "7k/6Q1/6K1/8/8/8/8/8 b - -"}
	want(t, c.Configure(teacher, mated), game.Reason{Code: "position.finished"})
	want(t, c.Configure(teacher, room.Settings{Game: "go"}), game.Reason{Code: "input.unknown_game"})
	equal(t, "the settings", c.Settings, othello)
}

func TestAFloodOfClaimsIsBoundedAndATicketIsUsedOnce(t *testing.T) {
	c := classOf(t, 2)
	want(t, c.Claim("tablet", 7), errNoPupil)
	for n := range maxClaims + 1 {
		want(t, c.Claim(strconv.Itoa(n), 0), nil)
	}
	equal(t, "claims", len(c.Claims), maxClaims)
	noClaim := game.Reason{Code: "refused.no_claim"}
	want(t, c.Approve(teacher, 1), noClaim)
	want(t, c.Reject(teacher, 2), nil)
	want(t, c.Approve(teacher, 2), noClaim)
	want(t, c.Claim("2", 1), nil) // Ticket 3 must not now approve another pupil's place.
	want(t, c.Approve(teacher, 3), noClaim)
	want(t, c.Approve(teacher, 4), nil)
	equal(t, "claims", len(c.Claims), 1)
}

func TestTheLargestClassFitsARowAndSaysItIsFull(t *testing.T) {
	c, rng := classOf(t, MaxPupils), rand.New(rand.NewPCG(1, 1))
	_, err := c.admit("one more", "")
	want(t, err, game.Reason{Code: "refused.class_full", N: MaxPupils})
	for range MaxRounds {
		want(t, c.beginRound(rng), nil)
	}
	want(t, c.beginRound(rng), game.Reason{Code: "refused.last_round", N: MaxRounds})
	data, _ := encode(c)
	back, err := decode(data)
	want(t, err, nil)
	equal(t, "fits and reads back", len(data) < store.MaxRowBytes/2 && reflect.DeepEqual(back, c), true)
}

func TestStandingsShareRanksAndCountEachRound(t *testing.T) {
	c := classOf(t, 3)
	c.Rounds = []Round{
		{stage: stopped, games: []pairing{{0, [2]room.Name{0, 1}, game.SecondWins}, {1, [2]room.Name{2, computer}, game.Draw}}},
		{stage: stopped, games: []pairing{{2, [2]room.Name{2, 0}, game.Draw}}},
	}
	wanted := []Standing{
		{c.Pupils[1], 1, 1, 0, 0, []Result{Won, NoResult}},
		{c.Pupils[2], 1, 0, 2, 0, []Result{Drew, Drew}},
		{c.Pupils[0], 3, 0, 1, 1, []Result{Lost, Drew}},
	}
	if got := c.Standings(nil); !reflect.DeepEqual(got, wanted) {
		t.Errorf("got %+v, want %+v", got, wanted)
	}
}

func FuzzAStoredClassIsRefusedOrUsable(f *testing.F) {
	c := classOf(f, 5)
	want(f, c.Claim("tablet", 3), nil)
	want(f, c.beginRound(rand.New(rand.NewPCG(1, 1))), nil)
	data, _ := encode(c)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := decode(data)
		if err != nil {
			return
		}
		again, _ := encode(c)
		if back, err := decode(again); err != nil || !reflect.DeepEqual(back, c) {
			t.Fatalf("%+v reads back as %+v, %v", c, back, err)
		}
		for _, g := range c.games() {
			_, _ = c.describe(g).Room()
		}
		_ = c.Approve(teacher, 1)
		_ = c.Remove(teacher, 0)
		_ = c.beginRound(rand.New(rand.NewPCG(1, 1)))
		equal(t, "standings", len(c.Standings(nil)), len(c.Pupils))
	})
}
