package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var listWord = regexp.MustCompile(`^[a-z]+$`)

// list is a file in lists/: words, separated by spaces, under [headings], with
// comments from # to the end of a line.
type list[T any] struct {
	name  string
	words map[string]T // each word has the value of its heading
}

// readList refuses a heading that is not in headings, and a repeated word.
func readList[T any](lists fs.FS, name string, headings map[string]T) (list[T], error) {
	l := list[T]{path.Join("lists", name), map[string]T{}}
	text, err := fs.ReadFile(lists, l.name)
	if err != nil {
		return l, err
	}
	var heading string
	for i, line := range strings.Split(string(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		for field := range strings.FieldsSeq(line) {
			isHeading := strings.HasPrefix(field, "[")
			if isHeading {
				heading = strings.Trim(field, "[]")
			}
			value, known := headings[heading]
			var fault string
			switch {
			case !known:
				fault = fmt.Sprintf("needs a heading out of %v", slices.Sorted(maps.Keys(headings)))
			case isHeading:
				continue
			case !listWord.MatchString(field):
				fault = "must be made of the letters a to z"
			case l.has(field):
				fault = "is listed twice"
			default:
				l.words[field] = value
				continue
			}
			return l, fmt.Errorf("%s:%d: %q %s", l.name, i+1, field, fault)
		}
	}
	return l, nil
}

func (l list[T]) has(word string) bool {
	_, ok := l.words[word]
	return ok
}

// each calls edit for the words in alphabetical order, and reports every entry
// that it refuses, so that one run shows all that is stale.
func (l list[T]) each(edit func(word string, value T) error) error {
	var stale []error
	for _, word := range slices.Sorted(maps.Keys(l.words)) {
		if err := edit(word, l.words[word]); err != nil {
			stale = append(stale, fmt.Errorf("%s: stale entry %q: %w", l.name, word, err))
		}
	}
	return errors.Join(stale...)
}
