package sound

// The C major scale over three octaves.
const (
	c3, d3, e3, f3, g3, a3, b3 pitch = 0, 2, 4, 5, 7, 9, 11
	c4, d4, e4, f4, g4, a4, b4 pitch = 12, 14, 16, 17, 19, 21, 23
	c5, d5, e5, f5, g5, a5, b5 pitch = 24, 26, 28, 29, 31, 33, 35
	c6                         pitch = 36
	rest                       pitch = -1
)

// wood is a piece set down on a board.
var wood = voice{harmonics: []int64{6000, 3000, 2000}, attack: 1, length: 90}

// move is one knock.
func move() track {
	t := silence(130)
	t.slide(wood, 10, e5, a4)
	return t
}

// capture is the knock, and two bright notes as the pieces flash.
func capture() track {
	bell := voice{harmonics: []int64{6000, 1500}, attack: 4, length: 260}
	t := silence(600)
	t.slide(wood, 10, e5, a4)
	t.play(bell, 200, g5)
	t.play(bell, 310, c6)
	return t
}

// win is a fanfare up the major chord.
func win() track {
	horn := voice{harmonics: []int64{4500, 1800, 900}, attack: 10, length: 480}
	t := silence(980)
	for i, p := range []pitch{g4, c5, e5, g5, c6} {
		t.play(horn, 10+115*i, p)
	}
	return t
}

// end closes a loss or a draw. It comes home in the major, so that it is not sad.
func end() track {
	flute := voice{harmonics: []int64{7000, 900}, attack: 25, length: 500}
	t := silence(980)
	for i, p := range []pitch{e5, d5, c5} {
		t.play(flute, 10+220*i, p)
	}
	return t
}

// skip is "uh-oh": two notes, the second lower and drooping.
func skip() track {
	reed := voice{harmonics: []int64{7000, 1500, 1800}, attack: 15, length: 450}
	t := silence(720)
	t.play(reed, 10, e5)
	t.slide(reed, 250, c5, a4)
	return t
}

// nullify is a bubble that sinks and comes to nothing.
func nullify() track {
	bubble := voice{harmonics: []int64{9000, 2000}, attack: 10, length: 480}
	t := silence(510)
	t.slide(bubble, 10, g5, c3)
	return t
}

// surround is a rising chime for each of the eight neighbours.
func surround() track {
	chime := voice{harmonics: []int64{4500, 1200}, attack: 5, length: 400}
	t := silence(900)
	for i, p := range []pitch{g4, a4, c5, d5, e5, g5, a5, c6} {
		t.play(chime, 10+65*i, p)
	}
	return t
}

// waltz is the background tune: in each bar, a broken chord in crotchets under a melody in quavers.
var waltz = []struct {
	chord  [3]pitch
	melody [6]pitch
}{
	{[3]pitch{c3, g3, e4}, [6]pitch{e5, rest, g5, e5, d5, c5}},
	{[3]pitch{e3, b3, g4}, [6]pitch{b4, rest, e5, rest, rest, rest}},
	{[3]pitch{f3, c4, f4}, [6]pitch{a4, c5, f5, rest, e5, c5}},
	{[3]pitch{g3, b3, g4}, [6]pitch{d5, rest, rest, rest, b4, d5}},
	{[3]pitch{a3, c4, e4}, [6]pitch{e5, rest, a5, g5, e5, c5}},
	{[3]pitch{d3, a3, f4}, [6]pitch{f5, rest, d5, rest, a4, rest}},
	{[3]pitch{g3, d4, f4}, [6]pitch{b4, d5, g5, rest, d5, rest}},
	{[3]pitch{c3, g3, rest}, [6]pitch{c5, rest, rest, rest, rest, rest}},
}

// music is the waltz on a music box and a harp. Its last note dies away before the end,
// so the loop has no click even in a browser that pauses between rounds.
func music() track {
	const bar = 2520 // milliseconds
	box := voice{harmonics: []int64{2800, 600, 200}, attack: 8, length: 1800}
	harp := voice{harmonics: []int64{1300, 600, 200}, attack: 20, length: 1650}
	t := silence(bar * len(waltz))
	part := func(v voice, start int, notes []pitch) {
		for i, p := range notes {
			if p != rest {
				t.play(v, start+i*bar/len(notes), p)
			}
		}
	}
	for i, b := range waltz {
		part(harp, i*bar, b.chord[:])
		part(box, i*bar, b.melody[:])
	}
	return t
}
