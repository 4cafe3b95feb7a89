// Package sound synthesises the site's sounds, so that the repository holds no audio files.
package sound

import (
	"encoding/binary"
	"maps"
	"slices"
)

// scores holds a move, a capture, a win and any other end, Othello's traps, and its background tune.
var scores = map[string]func() track{
	"move": move, "capture": capture, "win": win, "end": end,
	"skip": skip, "nullify": nullify, "surround": surround, "music": music,
}

// Names lists the sounds.
var Names = slices.Sorted(maps.Keys(scores))

// WAV returns the named sound as a mono, 16-bit WAV file, or nil for an unknown name.
// It synthesises afresh on each call, and gives the same bytes on every machine.
func WAV(name string) []byte {
	if score, known := scores[name]; known {
		return encode(score())
	}
	return nil
}

// rate is in samples a second. A low rate keeps files small; 8-bit samples would too, but they hiss.
const rate = 8000

func encode(samples track) []byte {
	const channels, sampleBytes, pcm, formatBytes, headerBytes = 1, 2, 1, 16, 44
	le := binary.LittleEndian
	size := uint32(len(samples) * sampleBytes)

	b := make([]byte, 0, headerBytes+size)
	b = le.AppendUint32(append(b, "RIFF"...), headerBytes-8+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), formatBytes)
	b = le.AppendUint16(b, pcm)
	b = le.AppendUint16(b, channels)
	b = le.AppendUint32(b, rate)
	b = le.AppendUint32(b, rate*sampleBytes)
	b = le.AppendUint16(b, sampleBytes)
	b = le.AppendUint16(b, 8*sampleBytes)
	b = le.AppendUint32(append(b, "data"...), size)
	for _, s := range samples {
		b = le.AppendUint16(b, uint16(s))
	}
	return b
}
