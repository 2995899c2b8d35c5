package main

import (
	_ "embed"
	"regexp"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// unwanted lists everyday words that make poor answers: odd forms, dull words and touchy ones.
//
//go:embed unwanted.txt
var unwanted string

// enoughCuts is as many as a setter can use. More would only favour words made of common letters.
const enoughCuts = 8

// merits gives each word that may be an answer a worth, higher for one with more ways to cut it.
func (p pieces) merits(avoid map[string]bool) map[string]float64 {
	merits := map[string]float64{}
	for entry := range lexicon.Builtin(lexicon.UK).All() {
		word := strings.ToUpper(entry.Word)
		if !entry.Everyday || len(word) < minEntry || len(word) > side || avoid[word] || p.inflected(word) {
			continue
		}
		if _, american := lexicon.Builtin(lexicon.US).Lookup(entry.Word); american {
			cuts := len(p.turned(word)) + len(p.containers(word)) + len(p.charades(word, 2))
			merits[word] = float64(enoughCuts + min(cuts, enoughCuts))
		}
	}
	for word := range strings.FieldsSeq(unwanted) {
		delete(merits, word)
	}
	return merits
}

var endings = []string{"S", "ES", "ED", "ING", "ER", "EST", "LY"}

// inflected reports whether a word looks like another with an ending. It errs towards yes.
func (p pieces) inflected(word string) bool {
	for _, ending := range endings {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || len(stem) < 2 || strings.HasSuffix(word, "SS") {
			continue
		}
		last := len(stem) - 1
		if p.has(stem) || ending != "S" && p.has(stem+"E") ||
			stem[last] == 'I' && p.has(stem[:last]+"Y") || stem[last] == stem[last-1] && p.has(stem[:last]) {
			return true
		}
	}
	return false
}

var answerField = regexp.MustCompile(`"answer":\s*"([^"]+)"`)

// answersIn finds the answers in a file of clues or a grid's file.
func answersIn(text string) []string {
	var answers []string
	for _, match := range answerField.FindAllStringSubmatch(text, -1) {
		answers = append(answers, lettersOf(match[1]))
	}
	return answers
}
