package cluefile

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An entity must have its semicolon, or "fish&notes" would gain a ¬.
var entity = regexp.MustCompile(`&#?\w+;`)

// plain returns text as one line with straight quotes, single spaces and no markup.
func plain(text string) string {
	if strings.Contains(text, "<") {
		text = withoutTags(text)
	}
	if strings.Contains(text, "&") {
		text = entity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	text = strings.Map(plainRune, norm.NFC.String(text))
	if strings.Contains(text, "  ") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

func plainRune(r rune) rune {
	switch {
	case ' ' <= r && r <= '~', r == '\u200d': // the joiner is part of some emoji
		return r
	case strings.ContainsRune("‘’‚ʼ′´", r):
		return '\''
	case strings.ContainsRune("“”„", r):
		return '"'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf):
		return -1
	}
	return r
}
