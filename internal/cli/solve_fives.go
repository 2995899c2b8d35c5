package cli

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives/solver"
)

type solveFives struct {
	fivesMode
	Word []string `arg:"" help:"A word of 3 to 7 letters, or - to read one from each line of standard input." sep:"none"`
}

func (solveFives) Help() string { return example("solve fives camel") }

func (s solveFives) Run(c *console) error {
	return c.fivesWords(s.Word, s.mode(), func(rules solver.Rules, word string) answer {
		path := solverPath{Word: word}
		for _, row := range rules.Path(word) {
			path.Guesses, path.Marks = append(path.Guesses, row.Guess), append(path.Marks, row.Marks)
		}
		return path
	})
}

type solverPath struct {
	Word    string         `json:"word"`
	Guesses []string       `json:"guesses"`
	Marks   []solver.Marks `json:"marks"`
}

func (p solverPath) human(c *console) string {
	lines := make([]string, len(p.Guesses))
	for i, guess := range p.Guesses {
		lines[i] = markedGuess{Guess: guess, Marks: p.Marks[i]}.human(c)
	}
	return strings.Join(lines, "\n")
}
