// Package table is the old name of package shared.
package table

import "asobiban/session/internal/shared"

// Stamp is shared.Stamp.
type Stamp = shared.Stamp

// Table is shared.Rows.
type Table[T shared.Value] = shared.Rows[T]
