package letters

// Strong players learn stems: six letters that are often dealt, and that many a seventh turns
// into a word. A stem's worth is the number of ways to deal it with such a seventh.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

const (
	// StemSize is the number of letters in a stem.
	StemSize = 6
	// leastHooks is the fewest sevenths that make a stem worth learning.
	leastHooks = 3
)

// Stem is six letters, with the sevens that they make. All its words are standard, and none is coarse.
type Stem struct {
	// Word is the commonest word that the six letters spell, to remember them by.
	Word string `json:"word"`
	// Hooks are in alphabetical order of their letters.
	Hooks []Hook `json:"hooks"`
	// Seven is the commonest of them in the rack that the stem was found in, if any.
	Seven string `json:"seven,omitempty"`
}

// Hook is a seventh letter, and the words that it makes with a stem, commonest first.
type Hook struct {
	Letter string   `json:"letter"`
	Words  []string `json:"words"`
}

// StemOf gives the stem in a rack that is most worth learning, or nil if none is. One that made
// a seven in this rack comes first, and then one whose words are everyday.
func StemOf(words *lexicon.Lexicon, rack string) *Stem {
	var stems []Stem
	seen := map[string]bool{}
	for e := range words.Within(rack) {
		if len(e.Word) < StemSize {
			break
		}
		if tiles := sortedTiles(e.Word); len(tiles) == StemSize && teachable(e) && !seen[tiles] {
			seen[tiles] = true
			stems = append(stems, stemOf(words, tiles))
		}
	}
	if stems = byWorth(stems); len(stems) == 0 {
		return nil
	}
	for i, s := range stems {
		stems[i].Seven = s.sevenIn(words, rack)
	}
	obscurity := func(s Stem) int {
		name, _ := words.Lookup(s.Word)
		seven, dealt := words.Lookup(s.Seven)
		if !dealt {
			return 3 + unfamiliar(name)
		}
		return unfamiliar(name) + unfamiliar(seven)
	}
	return new(slices.MinFunc(stems, func(a, b Stem) int { return obscurity(a) - obscurity(b) }))
}

// sevenIn gives the commonest word that the stem makes with another tile of its rack, or "".
func (s Stem) sevenIn(words *lexicon.Lexicon, rack string) string {
	var sevens []lexicon.Entry
	for _, hook := range s.Hooks {
		if strings.Contains(without(rack, s.Word), hook.Letter) {
			seven, _ := words.Lookup(hook.Words[0])
			sevens = append(sevens, seven)
		}
	}
	if len(sevens) == 0 {
		return ""
	}
	return commonestFirst(sevens)[0]
}

// CommonStems gives the count stems most worth learning, best first. It reads the whole
// lexicon, so its result is worth keeping.
func CommonStems(words *lexicon.Lexicon, count int) []Stem {
	sixes, sevens := map[string]bool{}, map[string]bool{}
	for e := range words.All() {
		if teachable(e) && len(e.Word) == StemSize {
			sixes[sortedTiles(e.Word)] = true
		} else if teachable(e) && len(e.Word) == StemSize+1 {
			sevens[sortedTiles(e.Word)] = true
		}
	}
	hooks := map[string]int{}
	for seven := range sevens {
		for i := range len(seven) {
			if six := seven[:i] + seven[i+1:]; sixes[six] {
				hooks[six]++
			}
		}
	}
	var stems []Stem
	for _, six := range slices.Sorted(maps.Keys(hooks)) {
		if hooks[six] >= leastHooks {
			stems = append(stems, stemOf(words, six))
		}
	}
	stems = byWorth(stems)
	return stems[:min(count, len(stems))]
}

// stemOf lists the hooks of six tiles, which must spell a word.
func stemOf(words *lexicon.Lexicon, tiles string) Stem {
	stem := Stem{Word: anagrams(words, tiles)[0]}
	for letter := 'a'; letter <= 'z'; letter++ {
		if sevens := anagrams(words, tiles+string(letter)); len(sevens) > 0 {
			stem.Hooks = append(stem.Hooks, Hook{string(letter), sevens})
		}
	}
	return stem
}

// anagrams gives the teachable words that use all the tiles, commonest first.
func anagrams(words *lexicon.Lexicon, tiles string) []string {
	var entries []lexicon.Entry
	for e := range words.Within(tiles) {
		if len(e.Word) < len(tiles) {
			break
		}
		if teachable(e) {
			entries = append(entries, e)
		}
	}
	return commonestFirst(entries)
}

// byWorth keeps the stems that are worth learning, best first.
func byWorth(stems []Stem) []Stem {
	stems = slices.DeleteFunc(stems, func(s Stem) bool { return len(s.Hooks) < leastHooks })
	slices.SortStableFunc(stems, func(a, b Stem) int { return cmp.Compare(b.worth(), a.worth()) })
	return stems
}

func (s Stem) worth() (deals int) {
	for _, hook := range s.Hooks {
		tiles, ways := s.Word+hook.Letter, 1
		for i := range len(tiles) {
			dealt := strings.Count(tiles[:i], tiles[i:i+1])
			ways = ways * max(copies[tiles[i]]-dealt, 0) / (dealt + 1)
		}
		deals += ways
	}
	return deals
}

func sortedTiles(word string) string {
	tiles := []byte(word)
	slices.Sort(tiles)
	return string(tiles)
}
