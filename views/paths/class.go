package paths

// Class is a class's own address. The functions below take it as class.
func Class(code string) string { return "/c/" + code }

// Desk is where the teacher runs the class.
func Desk(class string) string { return class + "/desk" }

// Next chooses what the next round plays.
func Next(class string) string { return class + "/next" }

// Remove asks before a pupil is removed.
func Remove(class string) string { return class + "/remove" }

// Delete asks before the class is deleted.
func Delete(class string) string { return class + "/delete" }

// Standings is the spreadsheet of results.
func Standings(class string) string { return class + "/standings.csv" }

// Key shows the teacher's private link.
func Key(class string) string { return class + "/key" }

// Roll changes a pupil's roll number.
func Roll(class string) string { return class + "/roll" }

// Seat asks for a pupil's seat from another device.
func Seat(class string) string { return class + "/seat" }
