package lexicon

import (
	"iter"
	"slices"
)

// Each letter stands for a prime, so the product of a word's letters is shared
// by its anagrams and by nothing else. The largest product, 101⁹, fits 64 bits.
// Nine tiles have at most 512 selections, so trying each in the index is far
// quicker than trying every word against the tiles.
var primes = [26]uint64{
	2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41,
	43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101,
}

// anagramIndex chains together the records that share a product. A link is a
// record's position plus one, which leaves zero to end the chain.
type anagramIndex struct {
	first map[uint64]int32
	next  []int32
}

func indexAnagrams(records []record) anagramIndex {
	index := anagramIndex{make(map[uint64]int32, len(records)), make([]int32, len(records))}
	for i, r := range slices.Backward(records) {
		product := uint64(1)
		for _, letter := range []byte(r.word) {
			product *= primes[letter-'a']
		}
		index.next[i] = index.first[product]
		index.first[product] = int32(i + 1)
	}
	return index
}

// Within yields, once each and longest first, every word that letters can
// make. Shorter words are not sought until the longer ones have been taken.
// It yields nothing for more than nine letters, or for anything but a to z.
func (l *Lexicon) Within(letters string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if !wellFormed(letters) {
			return
		}
		tiles := []byte(letters)
		slices.Sort(tiles)
		for length := len(tiles); length >= MinLength; length-- {
			if !l.extend(1, length, tiles, yield) {
				return
			}
		}
	}
}

// extend adds n of the sorted tiles to a selection's product in every distinct
// way, and yields the words that result. It reports whether yield wants more.
func (l *Lexicon) extend(product uint64, n int, tiles []byte, yield func(Entry) bool) bool {
	if n == 0 {
		for link := l.anagrams.first[product]; link != 0; link = l.anagrams.next[link-1] {
			if r := l.records[link-1]; l.holds(r) && !yield(l.entry(r)) {
				return false
			}
		}
		return true
	}
	for i, tile := range tiles[:len(tiles)-n+1] {
		if i > 0 && tile == tiles[i-1] {
			continue
		}
		if !l.extend(product*primes[tile-'a'], n-1, tiles[i+1:], yield) {
			return false
		}
	}
	return true
}
