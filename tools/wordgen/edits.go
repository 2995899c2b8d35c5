package main

import (
	"errors"
	"fmt"
	"io/fs"
)

// tier says how offensive a word is.
type tier string

const (
	barred tier = "barred" // never accepted or shown
	coarse tier = "coarse" // valid, but never chosen by the game
)

// edits are the project's judgements on SCOWL.
type edits struct {
	removed   list[struct{}]
	added     list[int] // the SCOWL size that the word deserves
	spellings list[spellings]
	offensive list[tier]
	conundrum list[bool] // whether the word is to be an answer
}

func readEdits(lists fs.FS) (edits, error) {
	var e edits
	var errs [5]error
	e.removed, errs[0] = readList(lists, "removed.txt", map[string]struct{}{"remove": {}})
	e.added, errs[1] = readList(lists, "added.txt", map[string]int{"35": 35, "40": 40, "50": 50, "60": 60})
	e.spellings, errs[2] = readList(lists, "spellings.txt", map[string]spellings{"both": both, "uk": uk, "us": us})
	e.offensive, errs[3] = readList(lists, "offensive.txt", map[string]tier{"barred": barred, "coarse": coarse})
	e.conundrum, errs[4] = readList(lists, "conundrum.txt", map[string]bool{"include": true, "exclude": false})
	return e, errors.Join(errs[:]...)
}

// apply edits the lexicon, and fails on any entry that would change nothing.
// Offensive words are exempt from that: they also filter chat and other packs,
// so they need not be in the lexicon.
func (e edits) apply(words lexicon) error {
	err := errors.Join(
		e.removed.each(words.remove),
		e.added.each(words.admit),
		e.spellings.each(words.respell),
	)
	for word, tier := range e.offensive.words {
		if tier == barred {
			delete(words, word)
		}
	}
	return err
}

func (l lexicon) remove(word string, _ struct{}) error {
	if !l.has(word) {
		return errors.New("SCOWL does not have it")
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
