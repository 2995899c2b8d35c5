package lexicon

import (
	"bufio"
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
	var sizes [256]int
	start := 0
	for line := range strings.Lines(wordsTSV) {
		if word, r := parseRecord(line); tierOf(word) != barred {
			r.start = uint32(start)
			records = append(records, r)
			sizes[r.profile]++
		}
		start += len(line)
	}
	anagrams := indexAnagrams(wordsTSV, records)

	data := digest(wordsTSV, offensiveTSV)
	profile := func(s Spelling, own byte) *Lexicon {
		sum := sha256.Sum256(append(data[:], s...))
		return &Lexicon{
			name: builtinPrefix + string(s), sha256: hex.EncodeToString(sum[:]), spelling: s,
			text: wordsTSV, records: records, anagrams: anagrams, size: sizes[inBoth] + sizes[own],
		}
	}
	return profile(UK, ukOnly), profile(US, usOnly)
}

// digest hashes texts through a small buffer, and so never copies one whole.
func digest(texts ...string) [sha256.Size]byte {
	hash := sha256.New()
	buffer := bufio.NewWriter(hash)
	for _, text := range texts {
		_, _ = buffer.WriteString(text) // a hash never fails
	}
	_ = buffer.Flush()
	return [sha256.Size]byte(hash.Sum(nil))
}

// parseRecord reads a line of words.tsv: word, profiles, SCOWL size, rank and standing.
// The file is embedded and its form is tested, so nothing here can fail.
func parseRecord(line string) (string, record) {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
	profile, rest, _ := strings.Cut(rest, "\t")
	sizeText, rest, _ := strings.Cut(rest, "\t")
	rankText, standing, _ := strings.Cut(rest, "\t")
	size, _ := strconv.Atoi(sizeText)
	rank, _ := strconv.Atoi(rankText)
	r := newRecord(word, rank, size <= everydaySize, size <= choosableSize)
	r.profile = profile[0]
	if standing == rareWord {
		r.traits |= isRare
	}
	return word, r
}
