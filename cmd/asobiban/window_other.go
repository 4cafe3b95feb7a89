//go:build !windows

package main

// keepWindowOpen has nothing to do where terminals outlive their programs.
func keepWindowOpen() {}
