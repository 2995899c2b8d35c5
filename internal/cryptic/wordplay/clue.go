// Package wordplay proves that a cryptic clue works, and derives the clue's
// hints and explanation from that proof.
//
// A proof has three stages: the parse must spell the answer, its phrases must
// cover the clue's words exactly, and they must stand in an order that says what
// the parse does. Meaning is not proved: synonyms, definitions and
// sound-alikes are taken on trust. docs/reference/clues.md gives the format and the rules.
package wordplay

import (
	"regexp"
	"strconv"
	"strings"
)

// Limits on a clue, whether it is written here or imported.
const (
	MaxClueLength    = 300 // characters
	MaxAnswerLetters = 30
	MaxWordLetters   = 15 // in one word of the answer
)

// Clue is a stand-alone clue with its parse.
type Clue struct {
	// Text is what the player reads, without the enumeration.
	Text string `json:"clue"`
	// Answer is in upper case. Its spaces and hyphens give the enumeration.
	Answer string `json:"answer"`
	// Def holds the definition, or both halves of a double definition.
	Def []string `json:"def,omitempty"`
	// Link holds the words that only connect the others.
	Link []string `json:"link,omitempty"`
	// Play is nil for a double definition and for a clue that came without a parse.
	Play *Part `json:"play,omitempty"`
}

// Part is one operation of a parse. Text and Ind quote the clue.
type Part struct {
	Op    string `json:"op"`
	Text  string `json:"text,omitempty"`
	Gives string `json:"gives,omitempty"`
	// Ind is the indicator. "..." marks where a split one is interrupted.
	Ind string `json:"ind,omitempty"`
	Of  []Part `json:"of,omitempty"`
}

var (
	answerForm = regexp.MustCompile(`^[A-Z]+([ -][A-Z]+)*$`)
	answerWord = regexp.MustCompile(`[A-Z]+`)
)

// Letters returns the answer as it is typed: no spaces and no hyphens.
func (c Clue) Letters() string {
	return lettersOf(c.Answer)
}

// Enumeration returns the answer's word lengths without brackets, such as "5-4,5".
func (c Clue) Enumeration() string {
	lengths := answerWord.ReplaceAllStringFunc(c.Answer, func(word string) string {
		return strconv.Itoa(len(word))
	})
	return strings.ReplaceAll(lengths, " ", ",")
}
