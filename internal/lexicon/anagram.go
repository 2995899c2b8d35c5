package lexicon

import (
	"iter"
	"math/bits"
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

func productOf[Text string | []byte](word Text) uint64 {
	product := uint64(1)
	for _, letter := range []byte(word) {
		product *= primes[letter-'a']
	}
	return product
}

// anagramIndex is a hash table of records by product, in a quarter of the memory of a map.
// A link is a record's position plus one, which leaves zero to end a bucket's chain.
type anagramIndex struct {
	first []int32 // by bucket
	next  []int32 // by record
	marks []byte  // by bucket: a bit for each of its products. Being small, it rules out most selections from the cache.
}

func indexAnagrams(text string, records []record) anagramIndex {
	n := len(records)
	index := anagramIndex{make([]int32, n+1), make([]int32, n), make([]byte, n+1)}
	for i, r := range slices.Backward(records) {
		bucket, mark := index.hash(productOf(r.word(text)))
		index.next[i], index.first[bucket] = index.first[bucket], int32(i+1)
		index.marks[bucket] |= mark
	}
	return index
}

// hash spreads products by Fibonacci hashing.
func (x *anagramIndex) hash(product uint64) (bucket uint64, mark byte) {
	bucket, rest := bits.Mul64(product*0x9e3779b97f4a7c15, uint64(len(x.first)))
	return bucket, 1 << (rest >> 61)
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
	if n == len(tiles) { // no choice is left
		product, n = product*productOf(tiles), 0
	}
	if n == 0 {
		bucket, mark := l.anagrams.hash(product)
		if l.anagrams.marks[bucket]&mark == 0 {
			return true
		}
		for link := l.anagrams.first[bucket]; link != 0; link = l.anagrams.next[link-1] {
			if r := l.records[link-1]; l.holds(r) && productOf(r.word(l.text)) == product && !yield(l.entry(r)) {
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
