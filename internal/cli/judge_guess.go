package cli

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

type judgeGuess struct {
	Case []string `arg:"" name:"guess-and-answer" help:"A guess and an answer, or - to read them from each line of standard input." sep:"none"`
}

func (judgeGuess) Help() string { return example("judge guess stare camel") }

func (j judgeGuess) Run(c *console) error {
	return c.cases(j.Case, func(line string) (answer, error) {
		words := fields(line)
		if len(words) != 2 {
			return nil, reason.New("fives.pair")
		}
		for i, text := range words {
			var err error
			if words[i], err = fives.ParseLetters(text); err != nil {
				return nil, err
			}
		}
		return markedGuess{Guess: words[0], Marks: solver.Mark(words[0], words[1])}, nil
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
