package lexicon

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"strconv"
	"strings"
	"sync"
)

// Spelling is a built-in spelling profile.
type Spelling string

// The spelling profiles.
const (
	UK Spelling = "uk"
	US Spelling = "us"
)

const builtinPrefix = "wordhall-"

// How words.tsv marks the profiles that hold a word.
const (
	inBoth = 'b'
	ukOnly = 'k'
	usOnly = 's'
)

// rareWord is how words.tsv marks a word that is not standard.
const rareWord = "r"

// SCOWL sorts words into sizes: the larger the size, the more obscure the word.
const (
	everydaySize  = 35
	choosableSize = 60
)

var (
	//go:embed data/words.tsv
	wordsTSV string
	//go:embed data/SCOWL-copyright.txt
	scowlCopyright string
	//go:embed data/Hunspell-en_GB-notice.txt
	hunspellNotice string

	builtins = sync.OnceValues(loadBuiltins)
)

// Builtin gives the words of a spelling profile; anything but US means UK.
// The first call loads both.
func Builtin(s Spelling) *Lexicon {
	uk, us := builtins()
	if s == US {
		return us
	}
	return uk
}

// Notice is the copyright notices that must be shown for the built-in words.
func Notice() string { return scowlCopyright + "\n\nHunspell en_GB\n\n" + hunspellNotice }

// OtherSpelling reports whether l is a built-in profile that lacks a word which
// the other profile holds, and names that other profile.
func (l *Lexicon) OtherSpelling(word string) (Spelling, bool) {
	i, found := l.search(word)
	if !found || l.holds(l.records[i]) {
		return "", false
	}
	if l.spelling == US {
		return UK, true
	}
	return US, true
}

func (l *Lexicon) holds(r record) bool {
	return r.profile == inBoth || (r.profile == usOnly) == (l.spelling == US)
}

func loadBuiltins() (uk, us *Lexicon) {
	records := make([]record, 0, strings.Count(wordsTSV, "\n"))
	sizes := map[byte]int{}
	for line := range strings.Lines(wordsTSV) {
		if r := parseRecord(line); tierOf(r.word) != barred {
			records = append(records, r)
			sizes[r.profile]++
		}
	}
	anagrams := indexAnagrams(records)

	data := sha256.Sum256([]byte(wordsTSV + offensiveTSV))
	profile := func(s Spelling, own byte) *Lexicon {
		sum := sha256.Sum256(append(data[:], s...))
		return &Lexicon{
			name: builtinPrefix + string(s), sha256: hex.EncodeToString(sum[:]), spelling: s,
			records: records, anagrams: anagrams, size: sizes[inBoth] + sizes[own],
		}
	}
	return profile(UK, ukOnly), profile(US, usOnly)
}

// parseRecord reads a line of words.tsv: word, profiles, SCOWL size, rank and standing.
// The file is embedded and its form is tested, so nothing here can fail.
func parseRecord(line string) record {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
	profile, rest, _ := strings.Cut(rest, "\t")
	sizeText, rest, _ := strings.Cut(rest, "\t")
	rankText, standing, _ := strings.Cut(rest, "\t")
	size, _ := strconv.Atoi(sizeText)
	rank, _ := strconv.Atoi(rankText)
	r := newRecord(word, profile[0], rank, size <= everydaySize, size <= choosableSize)
	r.rare = standing == rareWord
	return r
}

// newRecord keeps the promise that a coarse word is neither everyday nor choosable.
func newRecord(word string, profile byte, rank int, everyday, choosable bool) record {
	isCoarse := tierOf(word) == coarse
	return record{
		word: word, profile: profile, rank: int32(rank),
		everyday: everyday && !isCoarse, choosable: choosable && !isCoarse, coarse: isCoarse,
	}
}
