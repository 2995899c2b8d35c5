package cli

import "strings"

const (
	// maxListed is the most failures that a report lists, so that its memory does not grow with them.
	maxListed = 1000
	// maxQuoted is the most bytes of any one text in a failure. A row may hold megabytes.
	maxQuoted = 2000
)

// listOrCount adds a failure to a list that has room for it, and otherwise counts it.
func listOrCount[T any](list *[]T, unlisted *int, describe func() T) {
	if len(*list) < maxListed {
		*list = append(*list, describe())
	} else {
		*unlisted++
	}
}

// quoted copies the start of a text, which lets the part of the file that held it be freed.
func quoted(text string) string {
	if len(text) > maxQuoted {
		return strings.ToValidUTF8(text[:maxQuoted], "") + "…"
	}
	return strings.Clone(text)
}

func (c *console) unlisted(count int) string {
	if count == 0 {
		return ""
	}
	return c.T("clues.unlisted", "count", count) + "\n"
}
