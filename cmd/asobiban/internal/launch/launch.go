// Package launch is a start on a teacher's own computer: the port that it keeps
// to, its door to the classroom, and the secret of the person who started it.
package launch

import "crypto/subtle"

// Launch is what the person who started the program may see and do.
type Launch struct {
	// Secret proves that person. Coming from this computer does not: a proxy's callers all do.
	Secret string
	// Door is nil where an address was given, which then decides who gets in.
	Door *Door
	// Addresses gives the base URLs by which other devices get in now.
	Addresses func() []string
	// Database is the SQLite file, or "".
	Database string
	// Stop ends the program.
	Stop func()
}

// Knows reports whether a text is the secret.
func (l *Launch) Knows(secret string) bool {
	return subtle.ConstantTimeCompare([]byte(secret), []byte(l.Secret)) == 1
}
