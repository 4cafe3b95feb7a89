package store

import "time"

// SeenFor is Seen for a length of the caller's choosing.
func (s *Store) SeenFor(kind Kind, key, id string, length time.Duration) {
	s.presence.renew(visit{topic{kind, key}, id}, 0, length)
}
