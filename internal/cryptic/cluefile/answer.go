package cluefile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

const digits = "0123456789"

// answer is a run of capitals and the breaks in it.
type answer struct {
	letters string
	breaks  [wordplay.MaxAnswerLetters]byte // the space or hyphen before each letter, if any
}

func (a answer) String() string {
	var spelt strings.Builder
	for i := range len(a.letters) {
		if i > 0 && a.breaks[i] != 0 {
			spelt.WriteByte(a.breaks[i])
		}
		spelt.WriteByte(a.letters[i])
	}
	return spelt.String()
}

func isDash(r rune) bool { return r == '−' || unicode.Is(unicode.Pd, r) }

// readAnswer folds accents, and drops apostrophes and other punctuation.
func readAnswer(text string) (answer, *reason.Reason) {
	var (
		a       answer
		letters []byte
		pending byte
	)
	for _, r := range lexicon.Fold(strings.ToLower(text)) {
		switch {
		case 'a' <= r && r <= 'z':
			if len(letters) == wordplay.MaxAnswerLetters {
				return answer{}, longAnswer()
			}
			a.breaks[len(letters)], pending = pending, 0
			letters = append(letters, byte(r)-'a'+'A')
		case isDash(r):
			pending = '-'
		case r == ' ' || r == '_':
			pending = max(pending, ' ') // a hyphen outranks the spaces round it
		case !strings.ContainsRune("'`\".,:;!?", r):
			return answer{}, reason.New("cluefile.answer-character", "character", string(r))
		}
	}
	if len(letters) == 0 {
		return answer{}, reason.New("cluefile.no-answer")
	}
	a.letters, a.breaks[0] = string(letters), 0
	return a, nil
}

func longAnswer() *reason.Reason {
	return reason.New("wordplay.answer-length", "max", wordplay.MaxAnswerLetters, "word", wordplay.MaxWordLetters)
}

var (
	// enumerationForm captures the lengths, and any note that they are a total.
	enumerationForm = regexp.MustCompile(`(?i)^[(\[]?[ -]*(\d[\d\p{Pd}−,.;:'/ ]*?)[ ,;]*(?: letters)?(\w+ (?:words|wds\.?)|hyph\w*\.?)? *[)\]]?\.?$`)
	bareEnumeration = regexp.MustCompile(` \d{1,2}([\p{Pd}−,.;:'/ ]{1,3}\d{1,2})+$`)
)

// cutEnumeration takes the enumeration off the end of a clue. Without brackets
// it could be part of the clue, so it must have several lengths and fit.
func cutEnumeration(text string, a answer) (clue, enumeration string) {
	if i := strings.LastIndexAny(text, "(["); i >= 0 && enumerationForm.MatchString(text[i:]) {
		return strings.TrimSpace(text[:i]), text[i:]
	}
	if strings.TrimRight(text, digits) != text {
		if bare := bareEnumeration.FindString(text); bare != "" {
			if _, why := enumerate(a, bare[1:]); why == nil {
				return strings.TrimSuffix(text, bare), bare[1:]
			}
		}
	}
	return text, ""
}

// enumerate spells out an answer with the breaks that its enumeration, if it has one, calls for.
func enumerate(a answer, enumeration string) (string, *reason.Reason) {
	if enumeration != "" {
		form := enumerationForm.FindStringSubmatch(enumeration)
		if form == nil {
			return "", reason.New("cluefile.enumeration")
		}
		broken, fits := a.brokenAs(form[1])
		if !fits {
			return "", reason.New("cluefile.misfit", "answer", a, "enumeration", form[1])
		}
		if form[2] == "" || broken.String() != a.letters { // "(8, two words)" leaves the breaks to the answer
			a = broken
		}
	}
	spelt := a.String()
	for word := range strings.FieldsFuncSeq(spelt, func(r rune) bool { return r == ' ' || r == '-' }) {
		if len(word) > wordplay.MaxWordLetters {
			return "", longAnswer()
		}
	}
	return spelt, nil
}

// brokenAs breaks the letters into the given lengths. They fit if they add up
// and, when there are several, include every break that the answer had.
func (a answer) brokenAs(lengths string) (broken answer, fits bool) {
	broken.letters = a.letters
	at, mark := 0, ""
	for lengths != "" {
		rest := strings.TrimLeft(lengths, digits)
		length, err := strconv.Atoi(lengths[:len(lengths)-len(rest)])
		if err != nil || length > len(a.letters)-at {
			return broken, false
		}
		switch {
		case at == 0 || length == 0: // a spreadsheet may write 5 as 5.0
		case strings.ContainsFunc(mark, isDash):
			broken.breaks[at] = '-'
		case strings.TrimSpace(mark) != "'":
			broken.breaks[at] = ' '
		}
		at += length
		lengths = strings.TrimLeftFunc(rest, func(r rune) bool { return r < '0' || r > '9' })
		mark = rest[:len(rest)-len(lengths)]
	}
	several := broken.String() != a.letters
	for i, had := range a.breaks {
		if several && had != 0 && broken.breaks[i] == 0 {
			return broken, false
		}
	}
	return broken, at == len(a.letters)
}
