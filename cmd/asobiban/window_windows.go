package main

import (
	"fmt"
	"os"
	"syscall"
	"time"
	"unsafe"
)

// keepWindowOpen leaves time to read a failure after a double click, whose
// window closes with the program. Such a window has no other process.
func keepWindowOpen() {
	var processes [2]uint32
	list := syscall.NewLazyDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	if info, err := os.Stderr.Stat(); count != 1 || err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return
	}
	fmt.Fprintln(os.Stderr, "This window closes in 30 seconds.")
	time.Sleep(30 * time.Second)
}
