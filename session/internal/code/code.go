// Package code makes and reads the codes of rooms, classes and cards.
//
// A room's code is a letter and seven more characters, one of 5.1×10¹⁰; a
// class's is a digit and seven more, one of 2.7×10¹⁰. At 1,000 guesses a second,
// finding one room takes 19 months on average, and any of 100 takes six days.
// So nothing needs to count attempts, which would let one guesser lock a school out.
package code

import (
	"crypto/rand"
	"crypto/sha256"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// Left out are look-alikes (0 O, 1 I L, and B G S Z, which pass for digits),
	// Q, which sounds like 9 in Japanese, and the vowels, which would spell words.
	digits   = "23456789"
	letters  = "CDFHJKMNPRTVWXY"
	alphabet = digits + letters

	length = 8
	// A class's board is never typed, and its longer code can never be a room's.
	boardLength = 12
	// A card's code lasts for years and opens all that a child has, so it is one of 6×10²¹.
	cardLength = 16
)

// ForRoom draws a room's code.
func ForRoom() string { return spell([]byte(rand.Text()), letters, length) }

// ForClass draws a class's code.
func ForClass() string { return spell([]byte(rand.Text()), digits, length) }

// ForBoard gives the code of a class's nth board, the same every time.
func ForBoard(secret string, n int) string {
	return spell([]byte(secret+" board "+strconv.Itoa(n)), letters, boardLength)
}

// ForCard draws the code that carries a card to another device.
func ForCard() string { return spell([]byte(rand.Text()), alphabet, cardLength) }

func spell(seed []byte, choices string, length int) string {
	sum := sha256.Sum256(seed)
	rest, pick := new(big.Int).SetBytes(sum[:]), new(big.Int)
	code := make([]byte, length)
	for i := range code {
		rest.DivMod(rest, big.NewInt(int64(len(choices))), pick)
		code[i], choices = choices[pick.Int64()], alphabet
	}
	return string(code)
}

// Parse reads a code as it was typed: in any case, full-width or not, with
// spaces and hyphens. It gives "" for what can be no code.
func Parse(typed string) string {
	code := tidy(typed)
	fits := len(code) == length || len(code) == boardLength && !IsClass(code)
	if !fits || strings.Trim(code, alphabet) != "" {
		return ""
	}
	return code
}

// ParseCard is Parse for a card's code.
func ParseCard(typed string) string {
	if code := tidy(typed); len(code) == cardLength && strings.Trim(code, alphabet) == "" {
		return code
	}
	return ""
}

func tidy(typed string) string {
	return strings.Map(func(r rune) rune {
		// A Japanese keyboard gives ー or − for the hyphen key.
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) || r == 'ー' || r == '−' {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed))
}

// IsClass tells a class's code from a room's.
func IsClass(code string) bool { return code != "" && strings.IndexByte(digits, code[0]) >= 0 }
