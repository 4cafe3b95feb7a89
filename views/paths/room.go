package paths

import "strings"

// Call is where a page elsewhere asks whether a room has news other than the call that it shows.
func Call(room, shown string) string { return With(room+"/call", "shown", shown) }

// HereAfter is Here for a page that shows a call already.
func HereAfter(page, shown string) string { return With(Here(page), "shown", shown) }

// RoomOf gives the room that an address lies under, or "".
func RoomOf(address string) string {
	code, inRoom := strings.CutPrefix(address, Room(""))
	if !inRoom {
		return ""
	}
	return Room(code[:strings.IndexAny(code+"/", "/?")])
}
