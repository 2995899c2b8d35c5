package packfile

import (
	"regexp"
	"strings"
)

// Directives are matched in the raw lines, anywhere in the file, because a
// spreadsheet may have quoted, padded, split, numbered or sorted them.
var (
	nameDirective    = regexp.MustCompile(`(?i)^\PL*#\PL*?name[\s",;|]*[:=](.*)`)
	licenceDirective = regexp.MustCompile(`(?i)^\PL*#\PL*licen[cs]e\PL*(required|needed|yes|true)\b`)
)

func (f *File) readDirectives(text string) {
	for line := range strings.Lines(text) {
		if !strings.Contains(line, "#") {
			continue
		}
		line = head(line)
		if licenceDirective.MatchString(line) {
			f.NeedsLicence = true
		}
		if match := nameDirective.FindStringSubmatch(line); match != nil && !f.Named {
			f.Name, f.Named = match[1], true
		}
	}
}

func isComment(cells []string) bool {
	return strings.HasPrefix(strings.TrimPrefix(firstFilled(cells), "'"), "#")
}
