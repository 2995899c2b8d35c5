package api

// ScriptError is an error that a page's script did not catch.
type ScriptError struct {
	// Detail is its message and stack.
	Detail string `json:"detail"`
	// Match is the match on show, if there is one.
	Match string `json:"match,omitempty"`
}
