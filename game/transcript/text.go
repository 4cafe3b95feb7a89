package transcript

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"

	"asobiban/game"
)

const (
	// wrappers are what a spreadsheet or a copied command leaves round a position.
	wrappers = `"'“”‘’,`
	dashes   = "-‐‑–—―−ー"
	digits   = "0123456789"
)

// decode turns a file into UTF-8.
func decode(raw []byte) (string, error) {
	decoded, err := encodingOf(raw).NewDecoder().Bytes(raw)
	decoded = bytes.TrimRight(decoded, "\x00")
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", game.Reason{Code: "record.not_text"}
	}
	return string(decoded), nil
}

func encodingOf(raw []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case starts("\xff\xfe"), holdsHighBytes(raw, 1) && !starts("\xfe\xff"):
		return textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM)
	case starts("\xfe\xff"), holdsHighBytes(raw, 0):
		return textunicode.UTF16(textunicode.BigEndian, textunicode.UseBOM)
	case starts("\xef\xbb\xbf"), utf8.Valid(raw):
		return textunicode.UTF8
	case readsAsJapanese(raw):
		return japanese.ShiftJIS
	}
	return charmap.Windows1252
}

// holdsHighBytes reports whether every second byte, from the given one, is
// mostly what UTF-16 has in the upper half of a plain or full-width letter.
func holdsHighBytes(raw []byte, from int) bool {
	sample, count := raw[:min(len(raw), 1024)], 0
	for at := from; at < len(sample); at += 2 {
		if sample[at] == 0 || sample[at] == 0xff {
			count++
		}
	}
	return count > len(sample)/4
}

// readsAsJapanese tells Shift_JIS from Windows-1252. Much of the latter is
// valid as the former, but then puts lone kanji inside Latin words.
func readsAsJapanese(raw []byte) bool {
	decoded, err := japanese.ShiftJIS.NewDecoder().Bytes(raw)
	if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
		return false
	}
	latin := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	evidence := 0
	for at, r := range string(decoded) {
		if r < utf8.RuneSelf {
			continue
		}
		before, _ := utf8.DecodeLastRune(decoded[:at])
		after, _ := utf8.DecodeRune(decoded[at+utf8.RuneLen(r):])
		halfWidth := width.LookupRune(r).Kind() == width.EastAsianHalfwidth
		switch {
		case !halfWidth && !unicode.In(r, unicode.Han, unicode.Co):
			evidence += 2 // Kana and full-width forms begin with bytes that Western text never has.
		case latin(before) || latin(after):
			evidence--
		case at > 0 && before >= utf8.RuneSelf:
			evidence++
		}
	}
	return evidence > 0
}

// tidy leaves one kind of line break, one kind of space, letters of ordinary
// width and nothing invisible.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.IsSpace(r), unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			return folded
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// plainDashes undoes what word processors and Japanese keyboards make of a
// hyphen. It is not for names, where ー is a vowel.
func plainDashes(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && strings.ContainsRune(dashes, r) {
			return '-'
		}
		return r
	}, text)
}
