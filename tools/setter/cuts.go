package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

const (
	maxCharade = 3 // parts
	minFodder  = 4 // letters in an anagram
)

// cut is one way to make some letters. In its text, + joins, (A in B) contains,
// (A - B) deletes, A< reverses and A* is an anagram. Letters in lower case are
// dropped from one end, and need no piece of their own.
type cut struct {
	device wordplay.Device // the outermost; "" for a piece as it stands
	text   string
	pieces []string
}

// cuts lists the ways to make an answer, rarest first: by the mean rank of their pieces.
func (p pieces) cuts(answer string) []cut {
	all := slices.Concat(p.turned(answer), p.deletions(answer), p.containers(answer), p.charades(answer, maxCharade))
	rarity := func(c cut) (sum int) {
		for _, piece := range c.pieces {
			sum += p.rank[piece]
		}
		return sum / len(c.pieces)
	}
	slices.SortFunc(all, func(a, b cut) int {
		return cmp.Or(rarity(b)-rarity(a), len(a.pieces)-len(b.pieces), cmp.Compare(a.text, b.text))
	})
	return all
}

// parts gives the ways to make letters from one piece.
func (p pieces) parts(letters string) []cut {
	if p.has(letters) {
		return append(p.turned(letters), cut{"", letters, []string{letters}})
	}
	return p.turned(letters)
}

// turned gives the reversal and the anagrams that make letters.
func (p pieces) turned(letters string) []cut {
	var cuts []cut
	back := reversed(letters)
	if back != letters && p.has(back) {
		cuts = append(cuts, cut{wordplay.Reversal, back + "<", []string{back}})
	}
	for _, word := range p.words[sorted(letters)] {
		if len(word) >= minFodder && word != letters && word != back {
			cuts = append(cuts, cut{wordplay.Anagram, word + "*", []string{word}})
		}
	}
	return cuts
}

func (p pieces) charades(letters string, most int) []cut {
	var cuts []cut
	for i := 1; i < len(letters); i++ {
		rests := p.parts(letters[i:])
		if most > 2 {
			rests = slices.Concat(rests, p.charades(letters[i:], most-1), p.containers(letters[i:]))
		}
		cuts = append(cuts, pairs(wordplay.Charade, p.parts(letters[:i]), " + ", rests)...)
		if most > 2 {
			cuts = append(cuts, pairs(wordplay.Charade, p.containers(letters[:i]), " + ", p.parts(letters[i:]))...)
		}
	}
	return cuts
}

func (p pieces) containers(letters string) []cut {
	var cuts []cut
	for from := 1; from < len(letters); from++ {
		for to := from + 1; to < len(letters); to++ {
			for _, c := range pairs(wordplay.Container, p.parts(letters[from:to]), " in ", p.parts(letters[:from]+letters[to:])) {
				c.text = "(" + c.text + ")"
				cuts = append(cuts, c)
			}
		}
	}
	// A repeated letter can give one pair of pieces two places.
	slices.SortFunc(cuts, func(a, b cut) int { return cmp.Compare(a.text, b.text) })
	return slices.CompactFunc(cuts, func(a, b cut) bool { return a.text == b.text })
}

func pairs(device wordplay.Device, firsts []cut, between string, seconds []cut) []cut {
	var cuts []cut
	for _, a := range firsts {
		for _, b := range seconds {
			cuts = append(cuts, cut{device, a.text + between + b.text, slices.Concat(a.pieces, b.pieces)})
		}
	}
	return cuts
}

// deletions finds the words that leave letters when they lose a piece, or a letter from one end.
func (p pieces) deletions(letters string) []cut {
	var cuts []cut
	for word := range p.rank {
		extra := len(word) - len(letters)
		for i := 0; extra > 0 && i <= len(letters) && word[:i] == letters[:i]; i++ {
			lost, c := word[i:i+extra], cut{wordplay.Deletion, "", []string{word}}
			switch {
			case word[i+extra:] != letters[i:]:
				continue
			case extra == 1 && (i == 0 || i == len(letters)):
				c.text = letters[:i] + strings.ToLower(lost) + letters[i:]
			case p.has(lost):
				c.text, c.pieces = "("+word+" - "+lost+")", []string{word, lost}
			default:
				continue
			}
			cuts = append(cuts, c)
			break
		}
	}
	return cuts
}
