// Package table defines the Stamp of package shared. Rooms and classes export it
// as a field, and apidiff takes a type in another package for another type.
package table

// Stamp says which row a value came from. Values embed it.
type Stamp struct {
	Code string
	// Version grows with every saved change.
	Version int64
}

func (s *Stamp) stamp() *Stamp { return s }

// Value is a pointer to a struct that embeds Stamp.
type Value interface{ stamp() *Stamp }

// Mark gives a value its row's code and version.
func Mark(v Value, code string, version int64) { *v.stamp() = Stamp{code, version} }
