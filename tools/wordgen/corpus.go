package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode"
)

// longestRun is the most bytes a corpus may hold between two spaces. Text
// taken from the web has very long addresses and encoded images.
const longestRun = 64 << 20

// countCorpus counts the lexicon's words in a UTF-8 text file. Capitalised
// uses are left out, or Harry and Japan would count for harry and japan.
func countCorpus(path string, words lexicon) (map[string]int, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("reading the corpus: %w", err)
	}
	defer f.Close()

	counts := map[string]int{}
	runs := bufio.NewScanner(f)
	runs.Buffer(nil, longestRun)
	runs.Split(bufio.ScanWords)
	for runs.Scan() {
		for word := range strings.FieldsFuncSeq(foldAccents(runs.Text()), endsWord) {
			if word = strings.Trim(word, apostrophes); words.has(word) {
				counts[word]++
			}
		}
	}
	if err := runs.Err(); err != nil {
		return nil, fmt.Errorf("reading the corpus: %w", err)
	}
	if len(counts) == 0 {
		return nil, fmt.Errorf("the corpus %s has no lower-case English words; it must be plain UTF-8 text", path)
	}
	return counts, nil
}

// apostrophes do not end a word, so that don't is not counted as don.
const apostrophes = "'’"

func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && !strings.ContainsRune(apostrophes, r)
}
