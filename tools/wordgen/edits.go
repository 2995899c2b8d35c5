package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
)

// tier says how offensive a word is.
type tier string

const (
	barred tier = "barred" // never accepted or shown
	coarse tier = "coarse" // valid, but never chosen by the game
)

// edits are the project's judgements on its sources.
type edits struct {
	removed   list[struct{}]
	added     list[int] // the SCOWL size that the word deserves
	topics    list[wordClass]
	standard  list[standing]
	spellings list[spellings]
	offensive list[tier]
	conundrum list[bool] // whether the word is to be an answer
}

func readEdits(lists fs.FS) (edits, error) {
	var e edits
	var errs [7]error
	e.removed, errs[0] = readList(lists, "removed.txt", map[string]struct{}{"remove": {}})
	e.added, errs[1] = readList(lists, "added.txt", map[string]int{"35": 35, "40": 40, "50": 50, "60": 60})
	e.spellings, errs[2] = readList(lists, "spellings.txt", map[string]spellings{"both": both, "uk": uk, "us": us})
	e.offensive, errs[3] = readList(lists, "offensive.txt", map[string]tier{"barred": barred, "coarse": coarse})
	e.conundrum, errs[4] = readList(lists, "conundrum.txt", map[string]bool{"include": true, "exclude": false})
	e.topics, errs[5] = readList(lists, "topics.txt", map[string]wordClass{"noun": noun, "verb": verb, "adjective": adjective, "invariable": invariable})
	e.standard, errs[6] = readList(lists, "standard.txt", map[string]standing{"include": included, "alone": uncounted, "exclude": excluded})
	return e, errors.Join(errs[:]...)
}

// apply edits the lexicon, and fails on any entry that would change nothing.
// Offensive words are exempt from that: they also filter chat and other packs,
// so they need not be in the lexicon.
func (e edits) apply(words lexicon, h hunspell) error {
	unwanted := func(word string) bool { return e.removed.has(word) || e.offensive.has(word) }
	err := e.added.each(words.admit)
	words.extend(h.newWords(words, unwanted))
	err = errors.Join(err, e.topics.each(words.adopt), e.spellings.each(words.respell))
	words.inflect(unwanted)
	err = errors.Join(err, e.removed.each(words.remove))
	for word, tier := range e.offensive.words {
		if tier == barred {
			delete(words, word)
		}
	}
	return err
}

func (l lexicon) remove(word string, _ struct{}) error {
	if !l.has(word) {
		return errors.New("no source has it")
	}
	delete(l, word)
	return nil
}

// admit adds a word to both profiles, or moves it to a smaller size.
func (l lexicon) admit(word string, size int) error {
	if !playable.MatchString(word) {
		return errors.New("a word has 2 to 9 letters")
	}
	if old, ok := l[word]; ok && old.size <= size {
		return fmt.Errorf("SCOWL already has it at size %d", old.size)
	}
	l.add(word, entry{both, size})
	return nil
}

// british matches the spellings that the US profile does not take.
var british = regexp.MustCompile(`...is(e[drs]?|ers|ing)$|(col|hum|hon|flav|vap|tum)our|(fib|[il]it|met|cent)re|aem|aeo|^oe[ds]`)

// extend adds, as unsized, those playable words that the lexicon lacks.
func (l lexicon) extend(words []string) {
	for _, word := range words {
		switch {
		case l.has(word) || !playable.MatchString(word):
		case british.MatchString(word):
			l[word] = entry{uk, unsized}
		default:
			l[word] = entry{both, unsized}
		}
	}
}

// adopt adds a word and its regular forms.
func (l lexicon) adopt(word string, class wordClass) error {
	before := len(l)
	l.extend(append(class(word), word))
	if len(l) == before {
		return errors.New("it adds no word of 2 to 9 letters")
	}
	return nil
}

// inflect adds the regular forms that the sources lack, in their base's spellings.
func (l lexicon) inflect(unwanted func(string) bool) {
	forms := lexicon{}
	for base, e := range l {
		for _, form := range l.regularForms(base) {
			if playable.MatchString(form) && !unwanted(base) {
				forms.add(form, entry{e.spellings, unsized})
			}
		}
	}
	maps.Copy(l, forms)
}

func (l lexicon) respell(word string, to spellings) error {
	old, ok := l[word]
	if !ok {
		return errors.New("it is not in the lexicon")
	}
	if old.spellings == to {
		return errors.New("it already has those spellings")
	}
	l[word] = entry{to, old.size}
	return nil
}
