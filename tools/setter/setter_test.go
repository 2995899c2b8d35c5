package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryCutIsListedRarestFirst(t *testing.T) {
	known := newPieces(map[string]int{
		"CART": 1, "CAT": 200, "CAR": 180, "ART": 160, "CARAT": 900, "CARTE": 700, "TRAC": 600, "CRAT": 500, "CARPET": 800, "DOG": 5,
	}, []string{"C", "R", "T", "A"})
	var got strings.Builder
	if err := list(&got, known, "cart", 0); err != nil {
		t.Fatal(err)
	}
	want := `CART	deletion	CARTe
CART	reversal	TRAC<
CART	anagram	CRAT*
CART	deletion	(CARAT - A)
CART	container	(R in CAT)
CART	charade	CAR + T
CART	charade	C + ART
`
	if got.String() != want {
		t.Errorf("got\n%s", got.String())
	}
}

func TestEverydayWordsAndAbbreviationsCombine(t *testing.T) {
	known := everydayPieces()
	for answer, want := range map[string]string{
		"PLATOON":   "(TOO in PLAN)",
		"DARKHORSE": "DARK + SHORE*",
		"BIGTOP":    "BIG + POT<",
		"FIGHT":     "(FLIGHT - L)",
		"SAUSAGE":   "S + A + USAGE",
		"STABLE":    "S + (B in TALE)",
	} {
		if !slices.ContainsFunc(known.cuts(answer), func(c cut) bool { return c.text == want }) {
			t.Errorf("%s lacks %s", answer, want)
		}
	}
}

func TestAnAnswerIsReadAsTypedOrRefused(t *testing.T) {
	known := newPieces(map[string]int{"BIG": 1, "TOP": 9, "POT": 5}, nil)
	var got strings.Builder
	if err := list(&got, known, "Big-top ", 1); err != nil || got.String() != "BIGTOP\tcharade\tBIG + TOP\n" {
		t.Errorf("got %q, %v", got.String(), err)
	}
	for _, answer := range []string{"", "a", "r2d2", strings.Repeat("a", 31)} {
		if list(&got, known, answer, 0) == nil {
			t.Errorf("%q was accepted", answer)
		}
	}
}
