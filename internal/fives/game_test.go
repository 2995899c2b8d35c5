package fives

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/glossary"
)

func TestAGuessIsRefusedWithItsCause(t *testing.T) {
	for _, tc := range []struct{ answer, played, guess, want string }{
		{"camel", "", " STARÉ ", ""},
		{"camel", "", "color", ""},
		{"camel", "", "fibre", ""},
		{"camel", "", "star", "fives.letters"},
		{"banana", "", "stare", "fives.length count=6"},
		{"cat", "", "dog", ""},
		{"camel", "", "слово", "fives.letters"},
		{"camel", "", "xxxxx", "fives.unknown word=XXXXX"},
		{"camel", "stare", "stare", "fives.repeated word=STARE"},
		{"camel", "cloud", "local", "fives.hard-place letter=C place=1"},
		{"camel", "stare", "about", "fives.hard-letter letter=E"},
		{"camel", "stare", "blame", ""},
		{"level", "geese", "beach", "fives.hard-letters letter=E times=2"},
	} {
		g := Game{Word: tc.answer, Guesses: strings.Fields(tc.played), Hard: true}
		after, err := g.guess(tc.guess, true)
		if got := strings.TrimPrefix(fmt.Sprint(err), "<nil>"); got != tc.want {
			t.Errorf("%q after %q: got %q, want %q", tc.guess, tc.played, got, tc.want)
		}
		if spent := len(after.Guesses) > len(g.Guesses); spent != (tc.want == "") {
			t.Errorf("%q spent an attempt: %t", tc.guess, spent)
		}
	}
}

func TestHardModeLetsARotatingTargetBeTyped(t *testing.T) {
	g := Game{Word: "cold", Mode: solver.Rotating, Guesses: []string{"clap", "dial"}, Hard: true}
	if g, err := g.guess("cold", true); err != nil || !g.Won() {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestHardModeCanBeLeftButNotJoinedMidGame(t *testing.T) {
	g, _ := Game{Word: "camel"}.guess("stare", true)
	if !g.Hard {
		t.Fatal("the first guess did not set hard mode")
	}
	g, _ = g.guess("books", false)
	if g, err := g.guess("wings", true); err != nil || g.Hard || len(g.Guesses) != 3 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestEveryAnswerHasACardWhoseHintsComeBeforeAttemptsFiveAndSix(t *testing.T) {
	misses := strings.Fields("books lamps ducks wings trees")
	for _, word := range bank.Answers(bank.Length) {
		card, found := glossary.Lookup(word)
		if !found {
			t.Errorf("%s has no card", word)
		}
		weak := Hints{POS: card.POS, Theme: card.Theme}
		for made, want := range []Hints{{}, {}, {}, {}, weak, {card.POS, card.Theme, card.Definition}} {
			v := Game{Word: word, Guesses: misses[:made]}.view()
			if v.Hints != want || v.Answer != "" || strings.Contains(strings.ToLower(fmt.Sprint(v.Hints)), word) {
				t.Errorf("%s after %d guesses shows %+v", word, made, v)
			}
		}
	}
}

func TestEveryLengthIsOfferedWithItsWholeBank(t *testing.T) {
	for _, rules := range solver.AllRules() {
		if got, want := len(Answers(rules)), len(bank.Answers(rules.Length)); got != want || !Offered(rules) {
			t.Errorf("%s: %d of %d answers have a card", rules, got, want)
		}
	}
}

func TestPublishedDaysNeverChange(t *testing.T) {
	const published, want = 1544, "5ecdf39b08a9c42d432fb596951e1b97cfc15b418c052ff8aab1fedfa746a5d7"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(schedule()[:published], " ")))); got != want {
		t.Errorf("the published rows have changed, to %s: only add to schedule.tsv", got)
	}
}

func TestTheScheduleHasADifferentAnswerForEachDateAndThenRepeats(t *testing.T) {
	day := daily.First
	for row := range strings.Lines(scheduleText) {
		word := wordOf(day)
		if !slices.Equal(strings.Fields(row), []string{day.String(), word}) || !bank.IsAnswer(word) || slices.Index(schedule(), word) != int(day-1) {
			t.Errorf("day %d has the row %q", day, row)
		}
		day++
	}
	if wordOf(day) != wordOf(1) || wordOf(day+1) != wordOf(2) {
		t.Errorf("after the last row come %s and %s", wordOf(day), wordOf(day+1))
	}
}
