package cluefile

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// entry is a row as its file has it, whatever the format.
type entry struct {
	Clue, Answer, Definition, Enumeration scalar

	// The project's own format has these too.
	Def, Link phrases
	Play      *wordplay.Part
}

// scalar is a JSON string, or any other value as it was written. Null is empty.
type scalar string

func (s *scalar) UnmarshalJSON(value []byte) error {
	switch {
	case value[0] == '"' && !slices.Contains(value, '\\'): // most strings, which need no second scan
		*s = scalar(value[1 : len(value)-1])
	case value[0] == '"' || value[0] == 'n':
		return json.Unmarshal(value, (*string)(s))
	default:
		*s = scalar(strings.TrimSuffix(string(value), ".0")) // some programs write 1 as 1.0
	}
	return nil
}

// phrases is a JSON list of strings, or one value alone, as other formats have under these names.
type phrases []string

func (p *phrases) UnmarshalJSON(value []byte) error {
	if value[0] == '[' {
		return json.Unmarshal(value, (*[]string)(p))
	}
	var only scalar
	err := only.UnmarshalJSON(value)
	if only != "" {
		*p = phrases{string(only)}
	}
	return err
}

func (e entry) blank() bool { return e.Clue == "" && e.Answer == "" }

func (e entry) row(number int) Row {
	c, why := e.clue()
	return Row{Number: number, Clue: c, Skipped: why}
}

func (e entry) clue() (wordplay.Clue, *reason.Reason) {
	if e.blank() {
		return wordplay.Clue{}, notAClue
	}
	written, badAnswer := readAnswer(plain(string(e.Answer)))
	text, enumeration := cutEnumeration(plain(string(e.Clue)), written)
	if why := unusableText(text); why != nil {
		return wordplay.Clue{}, why
	}
	if badAnswer != nil {
		return wordplay.Clue{Text: text}, badAnswer
	}
	if enumeration == "" {
		enumeration = plain(string(e.Enumeration))
	}
	answer, why := enumerate(written, enumeration)
	if why != nil {
		return wordplay.Clue{Text: text}, why
	}

	c := wordplay.Clue{Text: strings.Clone(text), Answer: answer}
	if holdsBarred(text) || holdsBarred(answer) || lexicon.Barred(c.Letters()) {
		return c, reason.New("cluefile.barred")
	}
	if e.Play == nil && len(e.Def) < 2 {
		c.Def = definitions(text, plain(strings.Join(append(e.Def, string(e.Definition)), "/")))
		return c, nil
	}
	c.Def, c.Link, c.Play = e.Def, e.Link, e.Play
	if faults := wordplay.Check(c); faults != nil {
		return c, faults[0].Reason
	}
	return c, nil
}

// crossReference takes 2D, 3D and 4D for dimensions, unless they stand where only a clue's number would.
var crossReference = regexp.MustCompile(`(?i:\bsee \d{1,2}[ad]?\b|\b\d{1,2}[ -]?(across|down|ac|dn)\b|^(with|and) \dd,)` +
	`|\b(\d{1,2}[aAd]|[15-9]D|\d\dD)\b`)

func unusableText(text string) *reason.Reason {
	switch {
	case text == "":
		return reason.New("cluefile.no-clue")
	case utf8.RuneCountInString(text) > wordplay.MaxClueLength:
		return reason.New("cluefile.long-clue", "max", wordplay.MaxClueLength)
	case !strings.ContainsAny(text, digits):
		return nil
	}
	if reference := crossReference.FindString(aroundDigits(text)); reference != "" {
		return reason.New("cluefile.cross-reference", "text", reference)
	}
	return nil
}

// aroundDigits is as much of a clue as can bear on a cross-reference. Searching all of it would be much of an import's time.
func aroundDigits(text string) string {
	from, to := strings.IndexAny(text, digits)-len(" with "), strings.LastIndexAny(text, digits)+len("1 across ")
	return text[max(from, 0):min(to, len(text))]
}

func holdsBarred(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if lexicon.Barred(word) {
			return true
		}
	}
	return false
}
