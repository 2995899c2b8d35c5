package packfile

import (
	"regexp"
	"strings"
)

var (
	// hunspellCount is the line with which a spelling checker's list opens, here allowed a title or two above it.
	hunspellCount = regexp.MustCompile(`\A(?:\s*[^\n/]*\n){0,3}?\s*\d+\s*\n`)
	hunspellFlags = regexp.MustCompile(`(?m)^\pL+/\S`)
)

// hunspellStems reads a Hunspell list, whose lines are a stem, then "/" and the flags
// for its endings, then notes such as "po:noun". It reports false for any other text.
func hunspellStems(text string) (stems string, found bool) {
	count := hunspellCount.FindString(head(text))
	if count == "" || !hunspellFlags.MatchString(head(text)) {
		return "", false
	}
	var list strings.Builder
	list.WriteString("word\tdefinition" + strings.Repeat("\n", strings.Count(count, "\n")))
	for line := range strings.Lines(text[len(count):]) {
		if end := strings.IndexAny(line, "/\t\n"); end >= 0 {
			line = line[:end]
		}
		if before, _, noted := strings.Cut(line, ":"); noted {
			line, _, _ = strings.Cut(before, " ")
		}
		list.WriteString(line + "\n")
	}
	return list.String(), true
}
