//go:build !windows && !(linux && purego)

package main

import "github.com/wordhall/wordhall/internal/desktop"

// windowMaker has none to offer in this build, which leaves the app to the browser.
func windowMaker(string) func(desktop.View) desktop.Window { return nil }
