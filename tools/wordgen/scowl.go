package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxSize is the largest SCOWL size that is still a word. The next, 95, is
// full of names, fragments and misspellings.
const maxSize = 80

// unsized is the size of a word that SCOWL lacks. The game never chooses one,
// and it ranks below all of SCOWL's.
const unsized = 90

// spellings is the set of spelling profiles that accept a word.
type spellings uint8

const (
	uk spellings = 1 << iota
	us
	both = uk | us
)

// entry is what is known of a word before it is ranked.
type entry struct {
	spellings spellings
	size      int // SCOWL's measure of obscurity, from 10 to maxSize, or unsized
}

// lexicon holds every valid word.
type lexicon map[string]entry

func (l lexicon) has(word string) bool {
	_, ok := l[word]
	return ok
}

// categories gives the profiles that each of SCOWL's spelling categories feeds.
var categories = map[string]spellings{
	"english":           both,
	"british":           uk,
	"british_z":         uk,
	"british_variant_1": uk,
	"british_variant_2": uk,
	"american":          us,
	"variant_1":         us,
	"variant_2":         us,
}

var (
	// Names, abbreviations and contractions are in files of other kinds.
	wordsFile = regexp.MustCompile(`^(\w+)-words\.(\d\d)$`)
	playable  = regexp.MustCompile(`^[a-z]{2,9}$`)
)

// readSCOWL returns the playable words of a SCOWL folder, each at the smallest
// size that lists it.
func readSCOWL(dir string) (lexicon, error) {
	const advice = "install Debian's scowl package, or name its folder with --scowl"
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("no SCOWL folder: %w; %s", err, advice)
	}
	words := lexicon{}
	for _, f := range files {
		name := wordsFile.FindStringSubmatch(f.Name())
		if name == nil {
			continue
		}
		size, _ := strconv.Atoi(name[2]) // the pattern admits only digits
		profiles, wanted := categories[name[1]]
		if !wanted || size > maxSize {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, f.Name()))
		if err != nil {
			return nil, err
		}
		for word := range strings.FieldsSeq(foldAccents(string(text))) {
			if playable.MatchString(word) {
				words.add(word, entry{profiles, size})
			}
		}
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("no SCOWL word lists in %s; %s", dir, advice)
	}
	return words, nil
}

// add merges e with whatever is already known of the word.
func (l lexicon) add(word string, e entry) {
	if old, ok := l[word]; ok {
		e = entry{old.spellings | e.spellings, min(old.size, e.size)}
	}
	l[word] = e
}

// foldAccents turns café into cafe, since tiles have no accents.
func foldAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
