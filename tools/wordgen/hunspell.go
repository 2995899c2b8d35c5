package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// shortestNewWord keeps out Hunspell's abbreviations, which it does not mark
// and which are nearly all shorter than this.
const shortestNewWord = 5

// taboo is the flag of an entry that Hunspell accepts but never suggests.
const taboo = "!"

// hunspell maps each lower-case entry of a Hunspell dictionary to the playable
// words that it stands for.
type hunspell map[string][]string

// affix is a PFX or SFX rule: where a word fits, it swaps one end for another.
type affix struct {
	prefix     bool
	strip, add string
	fits       *regexp.Regexp
}

// readHunspell reads the .aff and .dic files that begin with path.
func readHunspell(path string) (hunspell, error) {
	const advice = "install Debian's hunspell-en-gb package, or name its files with --hunspell"
	var texts [2]string
	for i, extension := range []string{".aff", ".dic"} {
		data, err := os.ReadFile(path + extension)
		if err != nil {
			return nil, fmt.Errorf("no Hunspell dictionary: %w; %s", err, advice)
		}
		texts[i] = foldAccents(string(data))
	}
	affixes, err := parseAffixes(texts[0])
	if err != nil {
		return nil, fmt.Errorf("%s.aff: %w", path, err)
	}
	h := hunspell{}
	for line := range strings.Lines(texts[1]) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "\t")
		stem, flags, _ := strings.Cut(line, "/")
		if !playable.MatchString(stem) || strings.Contains(flags, taboo) {
			continue
		}
		for _, word := range expand(stem, flags, affixes) {
			if playable.MatchString(word) {
				h[stem] = append(h[stem], word)
			}
		}
	}
	return h, nil
}

// parseAffixes returns the rules by their flag.
func parseAffixes(text string) (map[rune][]affix, error) {
	affixes := map[rune][]affix{}
	for line := range strings.Lines(text) {
		f := strings.Fields(line)
		if len(f) < 5 || f[0] != "PFX" && f[0] != "SFX" {
			continue
		}
		a := affix{prefix: f[0] == "PFX", strip: strings.Trim(f[2], "0"), add: strings.Trim(f[3], "0")}
		pattern := f[4] + "$"
		if a.prefix {
			pattern = "^" + f[4]
		}
		var err error
		if a.fits, err = regexp.Compile(pattern); err != nil {
			return nil, err
		}
		flag := rune(f[1][0])
		affixes[flag] = append(affixes[flag], a)
	}
	return affixes, nil
}

// expand gives a stem with each of its suffixes, and all those with each of its prefixes.
func expand(stem, flags string, affixes map[rune][]affix) []string {
	words := []string{stem}
	var prefixes []affix
	for _, flag := range flags {
		for _, a := range affixes[flag] {
			switch {
			case !a.fits.MatchString(stem):
			case a.prefix:
				prefixes = append(prefixes, a)
			default:
				words = append(words, strings.TrimSuffix(stem, a.strip)+a.add)
			}
		}
	}
	for _, word := range words {
		for _, a := range prefixes {
			words = append(words, a.add+strings.TrimPrefix(word, a.strip))
		}
	}
	return words
}

// newWords gives what the lexicon lacks. An unwanted entry gives only itself,
// so that a list need not name all its forms.
func (h hunspell) newWords(words lexicon, unwanted func(string) bool) []string {
	var found []string
	for stem, forms := range h {
		if len(stem) < shortestNewWord && !words.has(stem) {
			continue
		}
		for _, word := range forms {
			if len(word) >= shortestNewWord && !words.has(word) && (word == stem || !unwanted(stem)) {
				found = append(found, word)
			}
		}
	}
	return found
}
