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
	// Base is the form of the word that is defined, as "ration" is of "rationed".
	Base string `json:"base,omitempty"`
	// POS is its part of speech, in English.
	POS string `json:"pos,omitempty"`
}

// EmoteSetting says whether a player sees emotes.
type EmoteSetting struct {
	Shown bool `json:"shown"`
}
