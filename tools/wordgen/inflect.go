package main

import (
	"regexp"
	"slices"
	"strings"
)

// inflectedSize is the largest size whose missing forms are supplied. Beyond it
// too many words only look like members of a class.
const inflectedSize = 70

// wordClass gives the regular forms that words of a class take.
type wordClass func(word string) []string

var (
	hissing      = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	consonantY   = regexp.MustCompile(`[^aeiou]y$`)
	silentE      = regexp.MustCompile(`[^aeioy]e$`)
	oneSyllable  = regexp.MustCompile(`^[^aeiou]*([aeiou]|[aeo][aeiou])[^aeiouy]*e?$`)
	shortY       = regexp.MustCompile(`^[^aeiouy]*[aeiou]+[^aeiouy]+y$`)
	doublesFinal = regexp.MustCompile(`^(un|re|de|geo)?(qu|[^aeiou])+[aeiou][bdgmnpt]$|^[^aeiou]+[aeiou][lr]$`)
	countable    = regexp.MustCompile(`....(ist|[st]ion)$`)
	derivedVerb  = regexp.MustCompile(`....(ize|ify)$`)
)

func invariable(string) []string { return nil }

func noun(word string) []string {
	switch {
	case strings.HasSuffix(word, "man"):
		return nil // Firemen, but shamans.
	case hissing.MatchString(word):
		return []string{word + "es"}
	case consonantY.MatchString(word):
		return []string{word[:len(word)-1] + "ies"}
	}
	return []string{word + "s"}
}

func verb(word string) []string {
	return append(noun(word), withEnding(word, "ed"), withEnding(word, "ing"))
}

// adjective follows the programme: a word of one syllable takes -er and -est,
// and so does one of two that ends in -y.
func adjective(word string) []string {
	if !oneSyllable.MatchString(word) && !shortY.MatchString(word) {
		return nil
	}
	return []string{withEnding(word, "er"), withEnding(word, "est")}
}

// withEnding spells a word with an ending that begins with a vowel.
func withEnding(word, ending string) string {
	last := len(word) - 1
	switch {
	case silentE.MatchString(word), word[last] == 'e' && ending[0] == 'e':
		return word[:last] + ending
	case consonantY.MatchString(word) && ending[0] == 'e':
		return word[:last] + "i" + ending
	case doublesFinal.MatchString(word):
		return word + word[last:] + ending
	}
	return word + ending
}

// regularForms gives the missing forms of a word in the classes that its
// spelling and its relatives show it to have, since no source names a word's class.
func (l lexicon) regularForms(word string) []string {
	if len(word) < 3 || l[word].size > inflectedSize {
		return nil
	}
	stem := word
	if consonantY.MatchString(word) {
		stem = word[:len(word)-1] + "i"
	}
	var forms []string
	switch {
	case derivedVerb.MatchString(word):
		forms = verb(word)
	case countable.MatchString(word):
		forms = noun(word)
	case l.has(stem+"ness") && (l.has(stem+"ly") || stem != word):
		forms = adjective(word)
	}
	return slices.DeleteFunc(forms, l.has)
}
