// Package wordlist is each player's list of the words that they have met, in any game.
//
// It knows no game. The store adds a word as it keeps the result that revealed it,
// so the list never holds an answer that is still a secret.
package wordlist

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/glossary"
)

// Game names where a word was met.
type Game string

// The games.
const (
	Arena   Game = "arena"
	Fives   Game = "fives"
	Cryptic Game = "cryptic"
)

// Games lists the games in the order that they are offered.
var Games = []Game{Arena, Fives, Cryptic}

// Source says how a word was met.
type Source string

// The sources.
const (
	MissedNine      Source = "nine"
	MissedConundrum Source = "conundrum"
	FivesDay        Source = "fives-day"
	FivesAfterPlay  Source = "fives-after"
	FivesOther      Source = "fives-other"
	CrypticDay      Source = "cryptic-day"
)

// Entry is a word as the player last met it in one game.
type Entry struct {
	// Word is in lower case. A cryptic answer keeps its spaces and hyphens.
	Word   string `json:"word"`
	Game   Game   `json:"game"`
	Source Source `json:"source"`
	// Ref is the id of the match or the game of Fives, or the date of the clue.
	Ref string `json:"ref"`
	// Number is that of the round or the daily puzzle, and 0 in after-play.
	Number int       `json:"number"`
	Met    time.Time `json:"met_at"`
	// Clue is a cryptic answer's, with its enumeration.
	Clue       string         `json:"clue,omitempty"`
	Definition string         `json:"definition,omitempty"`
	Card       *glossary.Card `json:"card,omitempty"`
}

// Headword is as much of an [Entry] as a [Filter] needs.
type Headword struct {
	Word, Clue string
	Game       Game
}

// Store keeps the lists.
type Store interface {
	// MetWords lists a player's entries, newest first, with no definitions or cards.
	MetWords(ctx context.Context, player string) ([]Entry, error)
	// Headwords is MetWords with only each entry's word, game and clue, which is much less to read.
	Headwords(ctx context.Context, player string) ([]Headword, error)
	// MetWord returns one entry, which has no Word if it is not on the list.
	MetWord(ctx context.Context, player string, game Game, word string) (Entry, error)
	RemoveMetWord(ctx context.Context, player string, game Game, word string) error
}

// Lists reads and trims players' lists.
type Lists struct{ Store Store }

// Page returns one page of a player's entries that pass a filter, newest first.
func (l Lists) Page(ctx context.Context, player string, f Filter, number int) (Page, error) {
	passes, err := f.test()
	if err != nil {
		return Page{}, err
	}
	found, err := l.Store.Headwords(ctx, player)
	found = slices.DeleteFunc(found, func(h Headword) bool { return !passes(h) })
	page, shown := pageOf(found, number)
	for i := 0; err == nil && i < len(shown); i++ {
		var e Entry
		if e, err = l.Store.MetWord(ctx, player, shown[i].Game, shown[i].Word); e.Word != "" {
			page.Entries = append(page.Entries, e.explained())
		}
	}
	return page, err
}

// All returns every entry of a player's that passes a filter, newest first. Each is explained only when it is reached.
func (l Lists) All(ctx context.Context, player string, f Filter) (iter.Seq[Entry], error) {
	passes, err := f.test()
	if err != nil {
		return nil, err
	}
	all, err := l.Store.MetWords(ctx, player)
	return func(yield func(Entry) bool) {
		for _, e := range all {
			if passes(Headword{e.Word, e.Clue, e.Game}) && !yield(e.explained()) {
				return
			}
		}
	}, err
}

func (e Entry) explained() Entry {
	e.Definition = glossary.Define(e.Word)
	if card, ok := glossary.Lookup(e.Word); ok {
		e.Card = &card
	}
	return e
}

// Remove takes a word off a player's list until they meet it again. It is safe to repeat.
func (l Lists) Remove(ctx context.Context, player string, game Game, word string) error {
	// Looking first keeps text that PostgreSQL would refuse, such as a NUL, out of the query.
	all, err := l.Store.Headwords(ctx, player)
	if !slices.ContainsFunc(all, func(h Headword) bool { return h.Game == game && h.Word == word }) {
		return err
	}
	return l.Store.RemoveMetWord(ctx, player, game, word)
}
