package session

import (
	"encoding/hex"
	"reflect"
	"testing"
	"time"

	"asobiban/game"
	"asobiban/game/games"
	"asobiban/session/internal/want"
	"asobiban/session/store"
)

// formatOne is a session as it is stored. These bytes must open for ever.
var formatOne, _ = hex.DecodeString("" +
	"01" + "8094ebdc03" + // The version, and a deadline in 2001.
	"026964" + "0377686f" + // id: who
	"0873657474696e6773" + "05" + "0101022f72" + // settings: hints off, sound on, /r flipped
	"05666f637573" + "0c" + "022f72" + "07" + "05ff01" + "0002" + "0178" + "00" + // focus: at /r, revision 7
	"0a706c61793a6368657373" + "23" + "090301" + // play:chess: revision 9, level 3, second
	"010000" + "000000000000002a" + "056368657373" + "087374616e64617264" + "000000" + "342400") // seed 42, e2e4

func TestASessionOfFormatOneOpens(t *testing.T) {
	d := newDevice(t)
	d.save(func(Browser) {})
	row := store.Row{Data: formatOne, Version: 1, Expires: time.Now().Add(time.Hour)}
	want.Err(t, d.db.Save(t.Context(), store.Sessions, d.key(), row), nil)
	d.visit(func(b Browser) {
		want.Equal(t, "the ID", b.ID(), "who")
		want.Equal(t, "the settings", b.Settings(), Settings{HintsOff: true, SoundOn: true, Flipped: "/r"})
		want.Equal(t, "the focus", b.Focus("/r", 7), Focus{Selection: game.Selection{From: 5, To: game.NoSquare}, Notice: game.Reason{Code: "x", N: 2}})
		play := playOf(t, b)
		want.Equal(t, "the play", play, Play{Match: play.Match, Level: 3, Side: game.Second, Revision: 9})
		want.Equal(t, "the seed", play.Match.Record().Seed, 42)
		want.Equal(t, "the move", play.Match.MoveNames(0, 1)[0], "e4")
	})
}

func TestASessionIsWrittenInFormatOne(t *testing.T) {
	data, err := codec{}.Encode(time.Unix(1e9, 0), map[string]any{idKey: []byte("who")})
	want.Err(t, err, nil)
	want.Equal(t, "the row", hex.EncodeToString(data), "018094ebdc030269640377686f")
}

func TestACutOrNewerRowIsUndecodable(t *testing.T) {
	for _, data := range [][]byte{nil, {formatVersion}, formatOne[:len(formatOne)-1], append([]byte{formatVersion + 1}, formatOne[1:]...)} {
		_, _, err := codec{}.Decode(data)
		want.Err(t, err, errUndecodable)
	}
}

func FuzzAStoredSessionIsRefusedOrUsable(f *testing.F) {
	f.Add(formatOne)
	f.Fuzz(func(t *testing.T, data []byte) {
		deadline, values, err := codec{}.Decode(data)
		want.Equal(t, "decodable", decodable(data), err == nil)
		if err != nil {
			return
		}
		written, _ := codec{}.Encode(deadline, values)
		if again, same, err := (codec{}).Decode(written); err != nil || !again.Equal(deadline) || !reflect.DeepEqual(same, values) {
			t.Fatalf("%v came back as %v (%v)", values, same, err)
		}
		for _, value := range values {
			for _, g := range games.All {
				if play, ok := decodePlay(g, value.([]byte)); ok {
					want.Equal(t, "the game", play.Match.Game(), g)
					play.Match.Steps(0)
				}
			}
		}
	})
}
