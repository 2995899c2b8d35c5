// Package wordlist is each player's list of the words that they have met, in any game.
//
// It knows no game. The store adds a word as it keeps the result that revealed it,
// so the list never holds an answer that is still a secret.
package wordlist

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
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

// Store keeps the lists.
type Store interface {
	// MetWords lists a player's entries, newest first, with no definitions or cards.
	MetWords(ctx context.Context, player string) ([]Entry, error)
	RemoveMetWord(ctx context.Context, player string, game Game, word string) error
}

// Lists reads and trims players' lists.
type Lists struct{ Store Store }

// Filter chooses entries. The zero value keeps them all.
type Filter struct {
	// Search is sought in the word, its definition and its clue, whatever the case and accents.
	Search string
	Game   Game
}

// Find lists a player's entries that pass a filter, newest first. It searches here
// and not in SQL because the definitions are compiled in.
func (l Lists) Find(ctx context.Context, player string, f Filter) ([]Entry, error) {
	if f.Game != "" && !slices.Contains(Games, f.Game) {
		return nil, reason.New("wordlist.game")
	}
	all, err := l.Store.MetWords(ctx, player)
	found, search := []Entry{}, lexicon.Fold(f.Search)
	for _, e := range all {
		e.Definition = glossary.Define(e.Word)
		if card, ok := glossary.Lookup(e.Word); ok {
			e.Card = &card
		}
		if (f.Game == "" || f.Game == e.Game) && (search == "" || e.mentions(search)) {
			found = append(found, e)
		}
	}
	return found, err
}

func (e Entry) mentions(search string) bool {
	return slices.ContainsFunc([]string{e.Word, e.Definition, e.Clue}, func(text string) bool {
		return strings.Contains(lexicon.Fold(text), search)
	})
}

// Remove takes a word off a player's list until they meet it again. It is safe to repeat.
func (l Lists) Remove(ctx context.Context, player string, game Game, word string) error {
	// Looking first keeps text that PostgreSQL would refuse, such as a NUL, out of the query.
	all, err := l.Store.MetWords(ctx, player)
	if !slices.ContainsFunc(all, func(e Entry) bool { return e.Game == game && e.Word == word }) {
		return err
	}
	return l.Store.RemoveMetWord(ctx, player, game, word)
}
