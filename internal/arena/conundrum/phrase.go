package conundrum

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

const (
	// phrasePairs is how many adjacent pairs of the answer a phrase may keep.
	phrasePairs = 2
	// plainestPhrases is how many of an answer's phrases are drawn from.
	plainestPhrases = 4
)

// A phrase is a scramble that reads as everyday words run together.
type phrase struct {
	words  []string
	rarest int // the rank of its least common word
}

// phrases lists an answer's legal phrases of two words, or failing that of three, plainest first.
// None is a word of the pack.
func phrases(answer string, pack *lexicon.Lexicon) (found []phrase) {
	everyday := everydayWithin(answer)
	var extend func(p phrase, rest string, left int)
	extend = func(p phrase, rest string, left int) {
		if left == 0 {
			if p.hides(answer, pack) {
				found = append(found, p)
			}
			return
		}
		for _, e := range everyday {
			if (left == 1) != (len(e.Word) == len(rest)) {
				continue
			}
			if after, ok := take(rest, e.Word); ok {
				extend(phrase{append(slices.Clip(p.words), e.Word), max(p.rarest, e.Rank)}, after, left-1)
			}
		}
	}
	for count := 2; count <= 3 && len(found) == 0; count++ {
		extend(phrase{}, answer, count)
	}
	slices.SortStableFunc(found, func(a, b phrase) int { return cmp.Or(a.tinyWords()-b.tinyWords(), a.rarest-b.rarest) })
	return found
}

// everydayWithin lists the everyday words, spelt alike in both profiles, that an answer's tiles make.
func everydayWithin(answer string) (everyday []lexicon.Entry) {
	for e := range lexicon.Builtin(lexicon.UK).Within(answer) {
		if !e.Everyday || !e.Standard {
			continue
		}
		if _, both := lexicon.Builtin(lexicon.US).Lookup(e.Word); both {
			everyday = append(everyday, e)
		}
	}
	return everyday
}

// take removes a word from some tiles, if they hold it.
func take(tiles, word string) (rest string, ok bool) {
	for i := range len(word) {
		if letter := word[i : i+1]; strings.Count(tiles, letter) < strings.Count(word, letter) {
			return "", false
		}
	}
	for i := range len(word) {
		tiles = strings.Replace(tiles, word[i:i+1], "", 1)
	}
	return tiles, true
}

// hides reports whether the phrase gives too little away, and offends nobody.
func (p phrase) hides(answer string, pack *lexicon.Lexicon) bool {
	text := strings.Join(p.words, "")
	if keptPairs(text, answer) > phrasePairs || editDistance(text, answer) < minDistance(answer) {
		return false
	}
	for end := range len(text) {
		if endsBadly(text[:end+1]) {
			return false
		}
	}
	_, isWord := pack.Lookup(text)
	return !isWord
}

// tinyWords counts the words of two letters, which hardly show in a run of nine.
func (p phrase) tinyWords() (count int) {
	for _, word := range p.words {
		if len(word) == lexicon.MinLength {
			count++
		}
	}
	return count
}
