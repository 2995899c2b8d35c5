package cli

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/letters"
)

type solveLetters struct {
	dictionary `embed:""`
	Rack       []string `arg:"" help:"1 to 9 letters, or - to read a rack from each line of standard input." sep:"none"`
}

func (solveLetters) Help() string { return example("solve letters TRANGILED") }

func (s solveLetters) Run(c *console) error {
	words, err := s.open(c)
	if err != nil {
		return err
	}
	return c.cases(s.Rack, func(line string) (answer, error) {
		rack, why := letters.ParseRack(strings.Join(fields(line), ""))
		if why != nil {
			return nil, why
		}
		found := longestWords{Rack: rack, Words: append([]string{}, letters.Longest(words, rack)...)}
		if len(found.Words) > 0 {
			found.Length = len(found.Words[0])
		}
		return found, nil
	})
}

type longestWords struct {
	Rack   string   `json:"rack"`
	Length int      `json:"length"`
	Words  []string `json:"words"`
}

func (l longestWords) human(c *console) string {
	if l.Length == 0 {
		return c.letterTiles(l.Rack) + "  no word"
	}
	return fmt.Sprintf("%s  %d letters: %s", c.letterTiles(l.Rack), l.Length, c.paint(gold, strings.ToUpper(strings.Join(l.Words, ", "))))
}
