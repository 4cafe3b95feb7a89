//go:build !windows

package main

// hasOwnWindow is false where terminals outlive their programs.
func hasOwnWindow() bool { return false }

// displayLanguages has nothing to add to the environment, which macOS's Terminal sets too.
func displayLanguages() []string { return nil }
