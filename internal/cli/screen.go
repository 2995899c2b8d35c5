package cli

import (
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// screen is the way out for all that a command prints or logs. It spells out each control
// character, so that no file and no player's text can give orders to a terminal.
type screen struct{ raw io.Writer }

// ownEscape stands for the start of one of the program's colours until it reaches a screen. No input can know it.
var ownEscape = rand.Text()

func (s screen) Write(p []byte) (int, error) {
	if _, err := io.WriteString(s.raw, strings.ReplaceAll(spellControls(string(p)), ownEscape, "\x1b[")); err != nil {
		return 0, err
	}
	return len(p), nil
}

// spellControls uses JSON's escapes, so a line of JSON keeps its value.
func spellControls(text string) string {
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var spelt strings.Builder
	spelt.Grow(len(text))
	for _, r := range text {
		if isControl(r) {
			fmt.Fprintf(&spelt, `\u%04x`, r)
		} else {
			spelt.WriteRune(r)
		}
	}
	return spelt.String()
}

func isControl(r rune) bool {
	return r != '\n' && r != '\t' && unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

// oneLine is for text whose own line breaks could pass for a command's.
func oneLine(text string) string { return strings.ReplaceAll(text, "\n", `\u000a`) }

func (s screen) isTerminal() bool {
	file, ok := s.raw.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
