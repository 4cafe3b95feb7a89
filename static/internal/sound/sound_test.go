package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

type header struct {
	Riff               [4]byte
	RiffSize           uint32
	WaveFmt            [8]byte
	FormatSize         uint32
	Format, Channels   uint16
	Rate, BytesASecond uint32
	Block, Bits        uint16
	Data               [4]byte
	DataSize           uint32
}

func decode(t *testing.T, name string) (header, []int16) {
	t.Helper()
	r := bytes.NewReader(WAV(name))
	var h header
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	pcm := make([]int16, r.Len()/2)
	if err := binary.Read(r, binary.LittleEndian, pcm); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return h, pcm
}

// peak is the loudest sample, as a share of full scale.
func peak(pcm []int16) float64 {
	return max(float64(slices.Max(pcm)), -float64(slices.Min(pcm))) / (1 << 15)
}

// hertz estimates the pitch from the upward zero crossings in the tenth of a second after ms.
func hertz(pcm []int16, ms int) int {
	crossings := 0
	for i := samples(ms); i < samples(ms+100); i++ {
		if pcm[i] <= 0 && pcm[i+1] > 0 {
			crossings++
		}
	}
	return 10 * crossings
}

func TestEverySoundIsAMonoPCMFile(t *testing.T) {
	for _, name := range Names {
		got, pcm := decode(t, name)
		size := uint32(2 * len(pcm))
		want := header{
			[4]byte([]byte("RIFF")), size + 36, [8]byte([]byte("WAVEfmt ")), 16,
			1, 1, 8000, 16000, 2, 16, [4]byte([]byte("data")), size,
		}
		if got != want {
			t.Errorf("%s: header %+v, want %+v", name, got, want)
		}
	}
}

func TestAnUnknownNameHasNoSound(t *testing.T) {
	for _, name := range []string{"", "Music", "skip.wav"} {
		if WAV(name) != nil {
			t.Errorf("%q has a sound", name)
		}
	}
}

func TestASoundIsTheSameEachTime(t *testing.T) {
	for _, name := range Names {
		if first := WAV(name); !bytes.Equal(first, WAV(name)) {
			t.Errorf("%s changed", name)
		}
	}
}

func TestSoundsAreAudibleAndFarFromClipping(t *testing.T) {
	for _, name := range Names {
		_, pcm := decode(t, name)
		if p := peak(pcm); p < 0.1 || p > 0.4 {
			t.Errorf("%s peaks at %.2f of full scale", name, p)
		}
	}
}

func TestSoundsStartAndEndInSilence(t *testing.T) {
	for _, name := range Names {
		_, pcm := decode(t, name)
		if tail := peak(pcm[len(pcm)-samples(10):]); pcm[0] != 0 || tail != 0 {
			t.Errorf("%s starts at %d and ends at %g", name, pcm[0], tail)
		}
	}
}

func TestEffectsAreShortAndSofterMusicRunsUnderThem(t *testing.T) {
	_, tune := decode(t, "music")
	if s, size := len(tune)/rate, len(WAV("music")); s < 15 || s >= 25 || size > 400_000 {
		t.Errorf("the music takes %d s and %d bytes", s, size)
	}
	for _, name := range []string{"move", "capture", "win", "end", "skip", "nullify", "surround"} {
		if _, pcm := decode(t, name); len(pcm) >= rate || peak(pcm) <= peak(tune) {
			t.Errorf("%s has %d samples and peaks at %.2f; the music at %.2f", name, len(pcm), peak(pcm), peak(tune))
		}
	}
}

func TestEachEffectHasItsOwnContour(t *testing.T) {
	for name, want := range map[string]struct{ low, high float64 }{
		"skip":     {0.65, 0.85}, // steps down
		"nullify":  {0.2, 0.55},  // dives
		"surround": {1.4, 2.5},   // climbs
		"win":      {1.4, 2.5},
		"end":      {0.8, 0.95},
	} {
		_, pcm := decode(t, name)
		if r := float64(hertz(pcm, 360)) / float64(hertz(pcm, 20)); r < want.low || r > want.high {
			t.Errorf("%s moves in pitch by a ratio of %.2f, want %v", name, r, want)
		}
	}
}

func TestPitchesAreInTune(t *testing.T) {
	for p := c3; p <= c6; p++ {
		got, want := float64(p.step())*rate/turn, 440*math.Exp2(float64(p-a4)/12)
		if math.Abs(got-want) > 0.01 {
			t.Errorf("pitch %d is %.3f Hz, want %.3f", p, got, want)
		}
	}
}

func TestSineIsCloseToTheTrueOne(t *testing.T) {
	for phase := int64(0); phase < 2*turn; phase += turn / 1000 {
		got, want := float64(sine(phase))/one, math.Sin(2*math.Pi*float64(phase)/turn)
		if math.Abs(got-want) > 0.002 {
			t.Fatalf("sine(%d) = %f, want %f", phase, got, want)
		}
	}
}

func BenchmarkWAV(b *testing.B) {
	for _, name := range Names {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				WAV(name)
			}
		})
	}
}
