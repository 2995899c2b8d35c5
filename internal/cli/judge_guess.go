package cli

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

type judgeGuess struct {
	Blind bool     `help:"Mark a letter only as in the word or not."`
	Case  []string `arg:"" name:"guess-and-answer" help:"A guess and an answer of 3 to 7 letters, or - to read them from each line of standard input." sep:"none"`
}

func (judgeGuess) Help() string { return example("judge guess stare camel") }

func (j judgeGuess) Run(c *console) error {
	mark := solver.Mark
	if j.Blind {
		mark = solver.MarkBlind
	}
	return c.cases(j.Case, func(line string) (answer, error) {
		words := fields(line)
		if len(words) != 2 {
			return nil, reason.New("fives.pair")
		}
		rules, err := rulesFor(words[1], solver.Plain)
		if err != nil {
			return nil, err
		}
		for i, text := range words {
			if words[i], err = rules.ParseLetters(text); err != nil {
				return nil, err
			}
		}
		return markedGuess{Guess: words[0], Marks: mark(words[0], words[1])}, nil
	})
}

type markedGuess solver.Row

func (m markedGuess) human(c *console) string {
	colours := map[solver.Colour]string{solver.Grey: "1;97;100", solver.Yellow: "1;30;43", solver.Green: "1;97;42"}
	tiles := strings.Split(strings.ToUpper(m.Guess), "")
	if c.coloured() {
		for i, letter := range tiles {
			tiles[i] = c.paint(colours[m.Marks.At(i)], " "+letter+" ")
		}
	}
	return strings.Join(tiles, " ") + "  " + m.Marks.String()
}
