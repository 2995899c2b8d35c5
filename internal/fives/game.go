// Package fives is the word-guessing game: its rules, the word of each
// day, and what a player's games add up to.
//
// Only games are stored for a player. Skill, streaks and badges are worked out
// from them when they are wanted, so they can never disagree with the games.
package fives

import (
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// Kind says how a game came to be dealt.
type Kind string

// The kinds of game.
const (
	Daily     Kind = "daily" // a day's word, begun on its day
	Past      Kind = "past"  // a day's word, begun later
	AfterPlay Kind = "after" // a word picked to suit the player, under any rules
)

// Game is one player's game on one word. It holds secrets: a player is sent its [View].
type Game struct {
	ID     string
	Player string
	Kind   Kind
	// Day is 0 in after-play.
	Day     daily.Day
	Word    string
	Mode    solver.Mode
	Guesses []string
	// Hard says that every guess so far was made in hard mode.
	Hard bool
	// Rating and Skill are the word's and the player's, as they stood at the deal.
	Rating Rating
	Skill  Skill
	// Played is when the game was dealt or last guessed at.
	Played time.Time
	// Offline says that the game was played in an app, and reported afterwards.
	Offline bool
}

// Rules are those that the game is played by.
func (g Game) Rules() solver.Rules { return solver.Rules{Length: len(g.Word), Mode: g.Mode} }

// Won reports whether the word has been found.
func (g Game) Won() bool { return slices.Contains(g.Guesses, g.Word) }

// Over reports whether the game is won or lost. A report ends a game, however few its guesses.
func (g Game) Over() bool { return g.Offline || g.Won() || len(g.Guesses) >= g.Rules().Attempts() }

// Attempts is the game's score: the guesses that a win took, one more than the last for a loss, and 0 until it is over.
func (g Game) Attempts() int {
	switch {
	case g.Won():
		return len(g.Guesses)
	case g.Over():
		return g.Rules().Miss()
	}
	return 0
}

// Check reads text as the game's next guess. Its error is a *reason.Reason.
func (g Game) Check(text string) (string, error) {
	word, err := g.Rules().ParseWord(text)
	if err == nil && slices.Contains(g.Guesses, word) {
		return "", reason.New("fives.repeated", "word", strings.ToUpper(word))
	}
	return word, err
}

// guess returns the game one guess later. Hard mode can be left at any time,
// but entered only with the first guess.
func (g Game) guess(text string, hard bool) (Game, error) {
	word, err := g.Check(text)
	if err != nil {
		return g, err
	}
	if g.Hard = hard && (g.Hard || len(g.Guesses) == 0); g.Hard {
		if err := checkHard(g.Mode, word, g.rows()); err != nil {
			return g, err
		}
	}
	g.Guesses = append(slices.Clip(g.Guesses), word)
	return g, nil
}

func (g Game) rows() []solver.Row { return g.Rules().Rows(g.Guesses, g.Word) }
