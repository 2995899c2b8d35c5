package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Unicode has no decomposition for these letters.
var ligatures = strings.NewReplacer("æ", "ae", "œ", "oe", "ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i")

// Fold puts typed text in the form that words are kept in: trimmed, in lower
// case, and without accents or invisible characters. Punctuation, digits and
// inner spaces stay, so that a caller can refuse them by name.
func Fold(text string) string {
	if onlyLetters(text) {
		return text
	} else if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(strings.ToLower(text))
	}
	plain := strings.Map(func(r rune) rune {
		if invisible(r) || unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.TrimSpace(ligatures.Replace(plain))
}

func invisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Cc) && !unicode.IsSpace(r) }

// wellFormed reports whether text has the length and the letters of a word.
func wellFormed(text string) bool {
	return len(text) >= MinLength && len(text) <= MaxLength && onlyLetters(text)
}

func onlyLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}
