package cli

import (
	"fmt"
	"slices"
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
		found := letters.Longest(words, rack)
		return longestWords{rack, lengthOf(found.Valid), found.Valid, lengthOf(found.Standard), found.Standard}, nil
	})
}

func lengthOf(words []string) int {
	if len(words) == 0 {
		return 0
	}
	return len(words[0])
}

type longestWords struct {
	Rack           string   `json:"rack"`
	Length         int      `json:"length"`
	Words          []string `json:"words"`
	StandardLength int      `json:"standard_length"`
	StandardWords  []string `json:"standard_words"`
}

func (l longestWords) human(c *console) string {
	list := func(words []string) string { return strings.ToUpper(strings.Join(words, ", ")) }
	line := c.letterTiles(l.Rack)
	if l.Length == 0 {
		return line + "  no word"
	}
	if l.StandardLength > 0 {
		line += fmt.Sprintf("  %d letters: %s", l.StandardLength, c.paint(gold, list(l.StandardWords)))
	}
	rarer := slices.DeleteFunc(slices.Clone(l.Words), func(word string) bool { return slices.Contains(l.StandardWords, word) })
	if len(rarer) > 0 {
		line += fmt.Sprintf("  (rarer, %d letters: %s)", l.Length, list(rarer))
	}
	return line
}
