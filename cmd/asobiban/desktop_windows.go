package main

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// hasOwnWindow reports a double click: its window has no other process, and
// closes with the program.
func hasOwnWindow() bool {
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	info, err := os.Stderr.Stat()
	return count == 1 && err == nil && info.Mode()&os.ModeCharDevice != 0
}

// displayLanguages are those of the user's Windows, the preferred one first.
func displayLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // Without them, it is English.
	return languages
}
