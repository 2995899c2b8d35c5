package conundrum

import (
	_ "embed"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// rankBias is gentle: a word is drawn twice as often as one ten times further
// down the ranks.
const rankBias = -0.3

//go:embed answers.tsv
var answersTSV string

type candidate struct {
	answer  string
	weight  float64
	crucial bool
}

// bank reads answers.tsv, whose columns are the answer, its rank and its grade.
var bank = sync.OnceValue(func() []candidate {
	var bank []candidate
	for line := range strings.Lines(answersTSV) {
		fields := strings.Fields(line)
		rank, _ := strconv.ParseFloat(fields[1], 64)
		bank = append(bank, candidate{fields[0], math.Pow(rank, rankBias), fields[2] == "crucial"})
	}
	return bank
})

// Draw sets a conundrum, of crucial grade if asked. It picks among the answers
// with the lowest lastSeen, which is 0 for one never seen, and favours common
// words. The scramble reads as everyday words run together wherever it can, and is
// itself no word in words or in either built-in profile.
func Draw(rng *rand.Rand, crucial bool, words *lexicon.Lexicon, lastSeen func(answer string) int64) (answer, scramble string) {
	return drawFrom(bank(), rng, crucial, words, lastSeen)
}

func drawFrom(candidates []candidate, rng *rand.Rand, crucial bool, words *lexicon.Lexicon, lastSeen func(string) int64) (answer, scramble string) {
	oldest, total := int64(math.MaxInt64), 0.0
	for _, c := range candidates {
		if crucial && !c.crucial {
			continue
		}
		seen := lastSeen(c.answer)
		if seen > oldest {
			continue
		}
		if seen < oldest {
			oldest, total = seen, 0
		}
		// Letting each candidate replace the pick with its share of the weight
		// so far makes a weighted draw in one pass.
		total += c.weight
		if rng.Float64()*total < c.weight {
			answer = c.answer
		}
	}
	if found := phrases(answer, words); len(found) > 0 {
		return answer, strings.Join(found[rng.IntN(min(len(found), plainestPhrases))].words, "")
	}
	return answer, shuffle(rng, answer, words)
}

// shuffle picks a scramble that keeps no pair. An answer in the bank has no other
// anagram in the built-in words, which leaves only a pack's to avoid; should a
// pack list every scramble as a word, the last will do.
func shuffle(rng *rand.Rand, answer string, words *lexicon.Lexicon) (scramble string) {
	tiles := []byte(answer)
	rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	for scramble = range scrambles(answer, string(tiles)) {
		if _, isWord := words.Lookup(scramble); !isWord {
			break
		}
	}
	return scramble
}
