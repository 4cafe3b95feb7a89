package class

import (
	_ "embed"
	"reflect"
	"testing"
	"time"

	"asobiban/session/internal/want"
	"asobiban/session/store"
	"asobiban/session/store/storetest"
)

// format1Class was written by the release of format 1: 31 pupils, of whom the
// fifth was removed, after all 50 rounds, the last an exercise in chess.
//
//go:embed testdata/format-1.bin
var format1Class []byte

const storedCode = "22222222"

func (l *meeting) put(data []byte) {
	want.Err(l.t, l.store.Save(l.t.Context(), store.Classes, storedCode, store.Row{Data: data, Expires: time.Now().Add(time.Hour)}), nil)
}

func TestAClassOfFormat1OpensWholeAndGoesOnAsAClub(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, fresh func(testing.TB) string) {
		l, ctx := newMeeting(t, fresh(t), 0), t.Context()
		l.put(format1Class)
		l.step(l.Load(ctx, storedCode))
		before := l.c.Standings(nil)
		second, _ := l.c.Pupil(pupil(25))
		want.Equal(t, "a pupil", [3]any{second.Name.Animal(), second.Name.Number(), second.Roll}, [3]any{"dog", 2, "07"})
		want.Equal(t, "the leader", [4]int{int(before[0].Name), before[0].Wins, before[0].Draws, before[0].Losses}, [4]int{29, 21, 17, 12})
		want.Equal(t, "the rest", [5]any{len(l.c.Pupils), len(l.c.Rounds), len(l.c.Claims), l.c.DoorClosed, l.c.DepartureOf(pupil(4))}, [5]any{30, 50, 1, true, Removed})

		l.update(func(c *Class) error { return c.BeginMeeting(teacher, 0) })
		l.step(l.Take(ctx, storedCode, "another PC", second.Name))
		l.pair()
		want.Equal(t, "rounds in the history", l.c.own.Archived, 50)
		l.step(l.WithHistory(ctx, l.c))
		for i, now := range l.c.Standings(nil) {
			now.Pupil, now.Results = before[i].Pupil, now.Results[:50]
			want.Equal(t, "the standings are as they were", reflect.DeepEqual(now, before[i]), true)
		}
	})
}

func TestARowThatDoesNotDecodeIsNeverOverwritten(t *testing.T) {
	l, ctx := newMeeting(t, storetest.SQLite(t), 0), t.Context()
	l.put(format1Class[:100])
	_, readErr := l.Read(ctx, storedCode)
	_, joinErr := l.Join(ctx, storedCode, pupil(0), "")
	want.Equal(t, "all are refused", readErr != nil && joinErr != nil && l.Delete(ctx, storedCode, teacher) != nil, true)
	row, err := l.store.Load(ctx, store.Classes, storedCode)
	want.Err(t, err, nil)
	want.Equal(t, "the row", string(row.Data), string(format1Class[:100]))
}

func TestOldRoundsLeaveTheRowAndStayInTheStandings(t *testing.T) {
	l, ctx := newMeeting(t, storetest.SQLite(t), 3), t.Context()
	for range 2*roundsInRow + 2 {
		l.pair()
		l.resign(pupil(0))
		l.stop()
	}
	want.Equal(t, "rounds in the history, its rows, and rooms", [3]int{l.c.own.Archived, l.count("rounds"), l.count("rooms")}, [3]int{2 * roundsInRow, 2, 4})
	want.Equal(t, "losses", l.standing(0).Losses, len(l.c.Rounds))
	l.step(l.WithHistory(ctx, l.c))
	for round, result := range l.standing(0).Results {
		want.Equal(t, "a round", [2]any{result, l.c.Rounds[round].Settings}, [2]any{Lost, othello})
	}
	row, _ := l.store.Load(ctx, store.Classes, l.c.Code)
	want.Equal(t, "kept over the summer", time.Until(row.Expires) > 399*24*time.Hour, true)
	want.Err(t, l.Delete(ctx, l.c.Code, teacher), nil)
	want.Equal(t, "rows", l.count("rounds")+l.count("rooms")+l.count("classes"), 0)
}
