package sound

// All arithmetic here is on integers: floating point rounds differently from one processor to another.

// A track is a sound's samples.
type track []int16

// A pitch is a number of semitones above C3.
type pitch int

// A voice is an instrument that is struck and then fades.
type voice struct {
	harmonics []int64 // amplitudes of the fundamental and its multiples
	attack    int     // milliseconds to full loudness
	length    int     // milliseconds to silence
}

const (
	one  = 1 << 16 // 1.0 in fixed point
	turn = 1 << 32 // the phase of a whole cycle
)

// millihertz holds the equal-tempered octave from C3.
var millihertz = [12]int64{
	130813, 138591, 146832, 155563, 164814, 174614, 184997, 195998, 207652, 220000, 233082, 246942,
}

// step is the phase by which the pitch advances in one sample.
func (p pitch) step() int64 {
	return (millihertz[p%12] << (p / 12)) * turn / (1000 * rate)
}

func samples(ms int) int { return ms * rate / 1000 }

func silence(ms int) track { return make(track, samples(ms)) }

// play mixes in a note that starts at the given millisecond.
func (t track) play(v voice, ms int, p pitch) { t.slide(v, ms, p, p) }

// slide mixes in a note that glides between two pitches.
func (t track) slide(v voice, ms int, from, to pitch) {
	start, attack, length := samples(ms), int64(samples(v.attack)), int64(samples(v.length))
	first, last := from.step(), to.step()
	var phase int64
	for i := range length {
		left := one * (length - i) / length
		fade := left * left / one
		level := one * min(i, attack) / attack
		var sum int64
		for h, amplitude := range v.harmonics {
			level = level * fade / one // higher harmonics die sooner, as on a real instrument
			sum += amplitude * level * sine(phase*int64(h+1))
		}
		t[start+int(i)] += int16(sum / (one * one))
		phase += first + (last-first)*i/length
	}
}

// sine is Bhaskara's approximation, within 0.2% of the true value.
func sine(phase int64) int64 {
	const half = turn / 2
	x := phase % half / (half / one)
	arch := x * (one - x)
	y := one * 16 * arch / (5*one*one - 4*arch)
	if phase%turn >= half {
		return -y
	}
	return y
}
