package cluefile

import (
	"regexp"
	"strings"

	"golang.org/x/net/html/atom"
)

var (
	// A tag's attributes must have values, or "a<b and c>a" would lose its middle.
	tag     = regexp.MustCompile(`</?([A-Za-z][\w:]*)(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]+))*\s*/?>|<!--.*?-->`)
	raised  = regexp.MustCompile(`(?i)<sup\b[^<>]*>([\d+\-−n]+)</sup>`)
	lowered = regexp.MustCompile(`(?i)<sub\b[^<>]*>([\d+\-−n]+)</sub>`)

	superscripts = sameIn("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")
	subscripts   = sameIn("₀₁₂₃₄₅₆₇₈₉₊₋₋ₙ")
)

// sameIn maps the characters that raised and lowered capture to those of a script.
func sameIn(script string) *strings.Replacer {
	var pairs []string
	for i, r := range []rune("0123456789+-−n") {
		pairs = append(pairs, string(r), string([]rune(script)[i]))
	}
	return strings.NewReplacer(pairs...)
}

// withoutTags drops HTML's tags, and keeps whatever else stands in angle brackets. A power or an index keeps its height.
func withoutTags(text string) string {
	text = raised.ReplaceAllStringFunc(text, func(s string) string { return superscripts.Replace(raised.FindStringSubmatch(s)[1]) })
	text = lowered.ReplaceAllStringFunc(text, func(s string) string { return subscripts.Replace(lowered.FindStringSubmatch(s)[1]) })
	return tag.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.ToLower(tag.FindStringSubmatch(found)[1])
		switch atom.Lookup([]byte(name)) {
		case atom.Br, atom.P, atom.Div, atom.Li, atom.Td:
			return " "
		case 0:
			if name != "" && !strings.Contains(name, ":") { // neither a comment nor a word processor's <o:p>
				return found
			}
		}
		return ""
	})
}
