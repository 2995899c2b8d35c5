package wordplay

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// possessive is a word of its own, because it can link or join while the noun
// before it has another role.
const possessive = "'s"

// A word is a run of letters and digits. A hyphen ends it; an apostrophe does not.
var (
	wordForm       = regexp.MustCompile(`(?i)['’]s\b|[\pL\pM\pN]+(?:['’][\pL\pM\pN]+)*`)
	possessiveForm = regexp.MustCompile(`(?i)['’]s$`)
)

// word is one word of a text, with its byte offsets there.
type word struct {
	key        string // lower case, with no accents or apostrophes
	start, end int
}

func splitWords(text string) []word {
	var words []word
	for _, at := range wordForm.FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		stemEnd := end - len(possessiveForm.FindString(text[start:end]))
		if stemEnd > start {
			words = append(words, word{strings.ToLower(lettersOf(text[start:stemEnd])), start, stemEnd})
		}
		if stemEnd < end {
			words = append(words, word{possessive, stemEnd, end})
		}
	}
	return words
}

func keysOf(text string) []string {
	var keys []string
	for _, w := range splitWords(text) {
		keys = append(keys, w.key)
	}
	return keys
}

// lettersOf keeps the letters and digits of text, in upper case and without accents.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// wordLetters returns the letters of each word as a solver counts words, with
// a possessive as the end of its noun.
func wordLetters(text string) []string {
	var words []string
	for _, key := range keysOf(text) {
		if key == possessive && len(words) > 0 {
			words[len(words)-1] += "S"
		} else if letters := lettersOf(key); letters != "" {
			words = append(words, letters)
		}
	}
	return words
}

// phrase is a run of the clue's words with one role.
type phrase struct {
	part string // where the parse quotes it
	text string
	keys []string
	at   int // the index of its first word in the clue, once placed
}

func newPhrase(part, text string) *phrase {
	return &phrase{part: part, text: text, keys: keysOf(text)}
}

func (p *phrase) extent() extent {
	return extent{p.at, p.at + len(p.keys)}
}

func (p *phrase) standsAt(words []word, at int) bool {
	end := at + len(p.keys)
	return end > at && end <= len(words) &&
		slices.EqualFunc(p.keys, words[at:end], func(key string, w word) bool { return key == w.key })
}

// find returns the first place at which the phrase stands, or -1.
func (p *phrase) find(words []word) int {
	for at := range words {
		if p.standsAt(words, at) {
			return at
		}
	}
	return -1
}

// extent is a half-open range of word indexes.
type extent struct{ from, to int }
