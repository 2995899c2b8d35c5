package solver

import (
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

// Mode says how guesses are marked.
type Mode byte

// The modes.
const (
	Plain    Mode = iota
	Blind         // a letter is only in the word or not, so green shows as yellow
	Rotating      // after each guess the word's letters move one place to the right
)

var modeNames = [...]string{"plain", "blind", "rotating"}

// Modes lists every mode.
var Modes = []Mode{Plain, Blind, Rotating}

// ParseMode reads what String writes. Its error is a *reason.Reason.
func ParseMode(name string) (Mode, error) {
	at := slices.Index(modeNames[:], name)
	if at < 0 {
		return Plain, reason.New("fives.no-mode", "mode", shorten(name))
	}
	return Mode(at), nil
}

// String gives "plain", "blind" or "rotating".
func (m Mode) String() string { return modeNames[m] }

// MarshalText writes the mode as String does.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the mode as ParseMode does.
func (m *Mode) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMode(string(text))
	return err
}
