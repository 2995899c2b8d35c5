package conundrum

import (
	"iter"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// minDistance is the fewest edits that may turn a scramble into its answer: six for nine letters.
func minDistance(answer string) int { return len(answer) * 2 / 3 }

// HasScrambles reports whether an answer has at least n distinct legal
// scrambles for which isWord is false.
func HasScrambles(answer string, n int, isWord func(string) bool) bool {
	for scramble := range scrambles(answer, answer) {
		if n <= 0 {
			break
		}
		if !isWord(scramble) {
			n--
		}
	}
	return n <= 0
}

// scrambles yields, once each, the arrangements of an answer's tiles that give
// nothing away and offend nobody. Those nearest the order of tiles come first.
// A scramble is built from the left and dropped at its first bad letter, so the
// search is short even when there are none to find.
func scrambles(answer, tiles string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var arrange func(placed, rest string) bool
		arrange = func(placed, rest string) bool {
			if rest == "" {
				return editDistance(placed, answer) < minDistance(answer) || yield(placed)
			}
			for i := range len(rest) {
				if strings.IndexByte(rest, rest[i]) < i {
					continue
				}
				next := placed + rest[i:i+1]
				if keptPairs(next, answer) == 0 && !endsBadly(next) && !arrange(next, rest[:i]+rest[i+1:]) {
					return false
				}
			}
			return true
		}
		arrange("", tiles)
	}
}

// keptPairs counts the adjacent pairs of text that are adjacent in the answer too.
func keptPairs(text, answer string) (kept int) {
	for i := range len(text) - 1 {
		if strings.Contains(answer, text[i:i+2]) {
			kept++
		}
	}
	return kept
}

// endsBadly reports whether text ends in a doubled pair such as "anan", or an offensive word.
func endsBadly(text string) bool {
	n := len(text)
	if n >= 4 && text[n-4:n-2] == text[n-2:] {
		return true
	}
	for i := range n - 1 {
		if lexicon.Offensive(text[i:]) {
			return true
		}
	}
	return false
}

// editDistance counts the insertions, deletions and substitutions from a to b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
