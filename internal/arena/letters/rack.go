// Package letters deals, judges and solves the letters round.
//
// A rack is a string of up to nine lower-case tiles, in the order they were called.
package letters

import (
	"math/rand/v2"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// RackSize is the number of tiles in a full rack.
const RackSize = 9

// mix is what a full rack holds: its size, the least of each pile, and the mean of vowels that a suggestion aims for.
type mix struct {
	size, minVowels, minConsonants int
	usualVowels                    float64
}

var (
	television = mix{size: RackSize, minVowels: 3, minConsonants: 4, usualVowels: 3.6}
	junior     = mix{size: 7, minVowels: 2, minConsonants: 3, usualVowels: 2.8}
)

func mixOf(p round.Puzzle) mix {
	if p.Junior {
		return junior
	}
	return television
}

// open reports whether a call from p still lets the rack end with enough of both piles. Nothing is open once the rack is full.
func (m mix) open(rack string, p round.Pile) bool {
	if len(rack) >= m.size {
		return false
	}
	switch p {
	case Vowel:
		return count(rack, Vowel) < m.size-m.minConsonants
	case Consonant:
		return count(rack, Consonant) < m.size-m.minVowels
	}
	return false
}

// Suggest gives an open call for an unfinished rack of nine. Followed from the start, it
// scatters three or four vowels through the rack.
func Suggest(rack string, rng *rand.Rand) round.Pile { return television.suggest(rack, rng) }

func (m mix) suggest(rack string, rng *rand.Rand) round.Pile {
	wanted := m.usualVowels - float64(count(rack, Vowel))
	if rng.Float64()*float64(m.size-len(rack)) < wanted {
		return Vowel
	}
	return Consonant
}

// ParseRack reads one to nine letters in any case, with or without spaces or
// commas between them. It does not ask for a legal mix of vowels and consonants.
func ParseRack(text string) (string, *reason.Reason) {
	rack := strings.Join(strings.Fields(strings.ReplaceAll(lexicon.Fold(text), ",", " ")), "")
	if r, found := firstNonLetter(rack); found {
		return "", reason.New("rack.character", "character", string(r))
	}
	if rack == "" || len(rack) > RackSize {
		return "", reason.New("rack.size", "count", len(rack), "limit", RackSize)
	}
	return rack, nil
}

func count(rack string, p round.Pile) int {
	n := 0
	for _, tile := range []byte(rack) {
		if PileOf(tile) == p {
			n++
		}
	}
	return n
}

func firstNonLetter(text string) (rune, bool) {
	for _, r := range text {
		if r < 'a' || r > 'z' {
			return r, true
		}
	}
	return 0, false
}
