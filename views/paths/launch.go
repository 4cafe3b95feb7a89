package paths

// The page of the person who started the program, and what its buttons post to.
const (
	Launch          = "/launch"
	LaunchClassroom = Launch + "/classroom"
	LaunchDevices   = Launch + "/devices"
	LaunchBackup    = Launch + "/backup"
	LaunchStop      = Launch + "/stop"
)

// LaunchWith is the link that proves its reader to be that person.
func LaunchWith(secret string) string { return With(Launch, "key", secret) }
