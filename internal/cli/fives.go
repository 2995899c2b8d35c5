package cli

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives"
)

type fivesSolvers struct {
	Fives solveFives `cmd:"" help:"Show the solver's guesses for a five-letter word."`
	Tree  solveTree  `cmd:"" help:"Find the strategy that needs the fewest guesses for a list of words."`
}

type fivesJudges struct {
	Guess judgeGuess `cmd:"" help:"Mark a five-letter guess against an answer."`
}

type fivesCommands struct {
	Rate rateCommand `cmd:"" help:"Estimate how hard people find a five-letter word."`
}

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
