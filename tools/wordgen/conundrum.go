package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
)

const (
	answerLength   = 9
	maxAnswerSize  = 60
	minScrambles   = 50
	crucialPercent = 15
)

// grade says which rounds an answer is for.
type grade string

const (
	standard grade = "standard"
	crucial  grade = "crucial" // tie-breaks
)

// giveaway matches the affixes that a solver tries first.
var giveaway = regexp.MustCompile(
	`^(un|dis|mis|over|under|out|inter)|(ing|ed|er|est|ly|[st]ion|ment|ness|less|ful|[ai]ble|ive|ous|ity|ship)$`)

// chooseAnswers returns the conundrum answers with their grades. Ranks play no
// part, so a corpus cannot let in a word that the lists have not judged.
func chooseAnswers(words lexicon, t tokens, e edits) (map[string]grade, error) {
	rules := newAnswerRules(words, e.offensive)
	answers := map[string]grade{}
	for word, entry := range words {
		if familiar(word, entry, t) && rules.check(word) == nil {
			answers[word] = standard
		}
	}
	err := e.conundrum.each(func(word string, include bool) error {
		_, chosen := answers[word]
		switch {
		case include && chosen:
			return errors.New("it is chosen anyway")
		case include:
			answers[word] = standard
			return rules.check(word)
		case !chosen:
			return errors.New("it would not be chosen anyway")
		}
		delete(answers, word)
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, word := range hardest(answers, words, t) {
		answers[word] = crucial
	}
	return answers, nil
}

// familiar needs both sources to agree: every token is in wide use, but only a
// small size shows that it is in wide use as an English word.
func familiar(word string, e entry, t tokens) bool {
	return e.size <= 50 && t.place(word) < vocabularySize
}

// hardest returns the crucial share of the answers: the rarest of those with
// nothing to give them away.
func hardest(answers map[string]grade, words lexicon, t tokens) []string {
	plain := slices.DeleteFunc(slices.Sorted(maps.Keys(answers)), func(word string) bool {
		return giveaway.MatchString(word) || isCompound(word, words)
	})
	slices.SortStableFunc(plain, func(a, b string) int {
		return cmp.Compare(rarity(b, words, t), rarity(a, words, t))
	})
	return plain[:min(len(plain), len(answers)*crucialPercent/100)]
}

// isCompound reports whether an answer is two everyday words, like snowflake,
// so that finding either leads to the whole.
func isCompound(answer string, words lexicon) bool {
	everyday := func(word string) bool { return words.has(word) && words[word].size <= 35 }
	return everyday(answer[:4]) && everyday(answer[4:]) || everyday(answer[:5]) && everyday(answer[5:])
}

// answerRules are the conditions that no list can waive.
type answerRules struct {
	words     lexicon
	offensive list[tier]
	anagrams  map[string][]string // by their letters in order
}

func newAnswerRules(words lexicon, offensive list[tier]) answerRules {
	anagrams := map[string][]string{}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		if len(word) == answerLength {
			letters := sortLetters(word)
			anagrams[letters] = append(anagrams[letters], word)
		}
	}
	return answerRules{words, offensive, anagrams}
}

// check says why a word cannot be an answer, or returns nil.
func (r answerRules) check(word string) error {
	e := r.words[word]
	anagrams := r.anagrams[sortLetters(word)]
	switch {
	case len(word) != answerLength || e.spellings != both:
		return errors.New("it is not a nine-letter word in both spellings")
	case e.size > maxAnswerSize:
		return fmt.Errorf("its size, %d, is too obscure", e.size)
	case r.offensive.has(word):
		return errors.New("it is offensive")
	case r.isSForm(word):
		return errors.New("it is a plural or an -s form")
	case len(anagrams) > 1:
		return fmt.Errorf("its letters make all of %v", anagrams)
	case !conundrum.HasScrambles(word, minScrambles, r.words.has):
		return fmt.Errorf("it has fewer than %d scrambles", minScrambles)
	}
	return nil
}

// isSForm errs towards yes: economics and sometimes look as plural as windows.
func (r answerRules) isSForm(word string) bool {
	if strings.HasSuffix(word, "ss") || !strings.HasSuffix(word, "s") {
		return false
	}
	return slices.ContainsFunc(bases(word), r.words.has)
}

func sortLetters(word string) string {
	letters := []byte(word)
	slices.Sort(letters)
	return string(letters)
}
