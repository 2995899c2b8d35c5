package cli

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/reason"
)

type judgeSum struct {
	Case []string `arg:"" name:"tiles-and-line" help:"Tiles joined by commas and then the line, or - to read them from each line of standard input." sep:"none"`
}

func (judgeSum) Help() string { return example(`judge sum 25,4,6,10,8,1 "(10+8) x (25+1)"`) }

// tilesAndLine ends the tiles at the first space that does not follow a comma.
var tilesAndLine = regexp.MustCompile(`^[\s\pZ]*((?:[^\s\pZ,]*, *)*[^\s\pZ]+)[\s\pZ]+(.+)$`)

func (j judgeSum) Run(c *console) error {
	return c.cases(j.Case, func(line string) (answer, error) {
		parts := tilesAndLine.FindStringSubmatch(strings.ReplaceAll(line, `"`, ""))
		if parts == nil {
			return nil, reason.New("cli.form", "form", "25,4,6,10,8,1 (10+8) x (25+1)")
		}
		tiles, err := parseTiles(fields(parts[1]))
		if err != nil {
			return nil, err
		}
		working, why := numbers.Judge(tiles, parts[2])
		return sumRuling{ruling: c.rule(why), Value: working.Value, Steps: working.Steps}, nil
	})
}

type sumRuling struct {
	ruling
	Value int            `json:"value"`
	Steps []numbers.Step `json:"steps,omitempty"`
}

func (s sumRuling) human(c *console) string {
	text := c.paint(gold, strconv.Itoa(s.Value))
	for _, step := range s.Steps {
		text += fmt.Sprintf("\n  %d %s %d = %d", step.A, step.Op, step.B, step.Result)
	}
	return s.wording(c, text)
}
