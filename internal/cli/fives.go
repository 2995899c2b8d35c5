package cli

import (
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// fivesMode is the flags that choose how guesses are marked.
type fivesMode struct {
	Blind    bool `help:"Play position-blind: a letter is marked only as in the word or not." xor:"mode"`
	Rotating bool `help:"Play a rotating target, whose letters move one place to the right after each guess." xor:"mode"`
}

func (m fivesMode) mode() solver.Mode {
	switch {
	case m.Blind:
		return solver.Blind
	case m.Rotating:
		return solver.Rotating
	}
	return solver.Plain
}

// rulesFor gives the rules in which some text would be the answer.
func rulesFor(text string, mode solver.Mode) (solver.Rules, error) {
	length := utf8.RuneCountInString(lexicon.Fold(text))
	if !bank.HasLength(length) {
		return solver.Rules{}, fives.NoLength(length)
	}
	return solver.Rules{Length: length, Mode: mode}, nil
}

// fivesWords is [console.cases] where each case is one legal guess, of any length.
func (c *console) fivesWords(args []string, mode solver.Mode, solve func(rules solver.Rules, word string) answer) error {
	return c.cases(args, func(line string) (answer, error) {
		text := strings.Join(fields(line), " ")
		rules, err := rulesFor(text, mode)
		if err != nil {
			return nil, err
		}
		word, err := rules.ParseWord(text)
		if err != nil {
			return nil, err
		}
		return solve(rules, word), nil
	})
}
