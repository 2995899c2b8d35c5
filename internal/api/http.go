package api

import "github.com/wordhall/wordhall/internal/reason"

// Failure is the body of any answer whose status is not a success.
type Failure struct {
	// Error is the reason in the player's language.
	Error  string         `json:"error"`
	Reason *reason.Reason `json:"reason"`
}

// Meaning is a word's definition, empty if none is known.
type Meaning struct {
	Definition string `json:"definition"`
}

// EmoteSetting says whether a player sees emotes.
type EmoteSetting struct {
	Shown bool `json:"shown"`
}
