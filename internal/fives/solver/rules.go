package solver

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Rules are a way to play: which guesses are legal, how they are marked, and how many are allowed.
type Rules struct {
	Length int  `json:"length"`
	Mode   Mode `json:"mode"`
}

// Classic is the daily's rules.
var Classic = Rules{Length: bank.Length}

const (
	// Attempts is the number of guesses that the Classic rules allow.
	Attempts = 6
	// MaxAttempts is the most that any rules allow.
	MaxAttempts = 12
)

// attempts are, but for the daily's, the least with which the simulated player wins
// nine games in ten. Stored games were played to them, so a change needs a migration.
var attempts = [len(modeNames)][bank.MaxLength + 1]int{
	Plain:    {3: 9, 4: 7, 5: Attempts, 6: 5, 7: 4},
	Blind:    {3: 12, 4: 10, 5: 9, 6: 8, 7: 7},
	Rotating: {3: 9, 4: 7, 5: 6, 6: 5, 7: 4},
}

// AllRules lists every way to play.
func AllRules() (all []Rules) {
	for _, mode := range Modes {
		for length := bank.MinLength; length <= bank.MaxLength; length++ {
			all = append(all, Rules{length, mode})
		}
	}
	return all
}

// String names the rules, as in "blind-6".
func (r Rules) String() string { return fmt.Sprintf("%s-%d", r.Mode, r.Length) }

// Attempts is the number of guesses that a game allows.
func (r Rules) Attempts() int { return attempts[r.Mode][r.Length] }

// Miss is the number of attempts that a lost game counts as.
func (r Rules) Miss() int { return r.Attempts() + 1 }

// Mark colours a guess that follows so many others. The answer itself is all green and
// [Marks.Solved] in every mode, and nothing else is solved.
func (r Rules) Mark(guess, answer string, earlier int) Marks {
	switch {
	case r.Mode == Plain || guess == answer:
		return Mark(guess, answer)
	case r.Mode == Blind:
		return MarkBlind(guess, answer)
	}
	marks := Mark(guess, r.target(answer, earlier))
	if marks.Solved() {
		return marks | turned
	}
	return marks
}

// Shift is how many places to the right the answer's letters stand after so many guesses.
func (r Rules) Shift(earlier int) int {
	if r.Mode != Rotating {
		return 0
	}
	return earlier % r.Length
}

func (r Rules) target(answer string, earlier int) string {
	cut := len(answer) - r.Shift(earlier)
	return answer[cut:] + answer[:cut]
}

// Rows marks a game's guesses in order.
func (r Rules) Rows(guesses []string, answer string) []Row {
	rows := make([]Row, len(guesses))
	for i, guess := range guesses {
		rows[i] = Row{guess, r.Mark(guess, answer, i)}
	}
	return rows
}

// Fits reports whether a game's rows could have come from the answer word.
func (r Rules) Fits(rows []Row, word string) bool {
	for i, row := range rows {
		if r.Mark(row.Guess, word, i) != row.Marks {
			return false
		}
	}
	return true
}

// ParseLetters reads any letters of the right length, in either case. Its error is a *reason.Reason.
func (r Rules) ParseLetters(text string) (string, error) {
	switch letters := lexicon.Fold(text); {
	case bank.WellFormed(letters, r.Length):
		return letters, nil
	case r.Length == bank.Length:
		return "", reason.New("fives.letters")
	}
	return "", reason.New("fives.length", "count", r.Length)
}

// ParseWord is [Rules.ParseLetters] for a word that must also be a legal guess.
func (r Rules) ParseWord(text string) (string, error) {
	word, err := r.ParseLetters(text)
	if err == nil && !bank.Legal(word) {
		return "", reason.New("fives.unknown", "word", strings.ToUpper(word))
	}
	return word, err
}
