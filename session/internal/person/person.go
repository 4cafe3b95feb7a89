// Package person names people in rows without storing their secrets.
package person

import (
	"crypto/sha256"
	"encoding/base64"
)

// ID is a digest of the secret in somebody's session. It cannot be turned back,
// so comparing two gives nothing away. The empty ID is nobody's.
type ID string

// Of gives the ID of a secret. Somebody with no secret has none.
func Of(who string) ID {
	if who == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(who))
	return ID(base64.RawURLEncoding.EncodeToString(sum[:12]))
}

// Is reports whether both are the same somebody.
func (id ID) Is(other ID) bool { return id != "" && id == other }
