package cli

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives"
)

// fivesWords is [console.cases] where each case is one legal guess.
func (c *console) fivesWords(args []string, solve func(word string) answer) error {
	return c.cases(args, func(line string) (answer, error) {
		word, err := fives.ParseWord(strings.Join(fields(line), " "))
		if err != nil {
			return nil, err
		}
		return solve(word), nil
	})
}
