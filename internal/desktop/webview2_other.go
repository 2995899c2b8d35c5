//go:build !windows

package desktop

// LacksWebView2 is false, because only Windows needs that runtime.
func LacksWebView2() bool { return false }
