package cli

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

type judgeSum struct {
	Case []string `arg:"" name:"tiles-and-line" help:"Tiles joined by commas and then the line, or - to read them from each line of standard input." sep:"none"`
}

func (judgeSum) Help() string { return example(`judge sum 25,4,6,10,8,1 "(10+8) x (25+1)"`) }

// tilesAndLine finds where the tiles end, as a person or a spreadsheet would mark it.
var tilesAndLine = regexp.MustCompile(`^(` +
	`"[^"]+"[,;|]|` + // a quoted cell
	`(?:[^\s\pZ,;|]*, *)+[^\s\pZ,;|]+[\s\pZ;|]|` + // joined by commas, up to any other separator
	`[^\s\pZ]+[\s\pZ]` + // up to the first space
	`)(.+)$`)

func (j judgeSum) Run(c *console) error {
	return c.cases(j.Case, func(line string) (answer, error) {
		parts := tilesAndLine.FindStringSubmatch(strings.TrimSpace(line))
		if parts == nil {
			return nil, reason.New("cli.form", "form", "25,4,6,10,8,1 (10+8) x (25+1)")
		}
		tiles, err := parseTiles(fields(parts[1]))
		if err != nil {
			return nil, err
		}
		working, why := numbers.Judge(tiles, strings.ReplaceAll(parts[2], `"`, ""))
		return sumRuling{ruling: c.rule(why), Value: working.Value, Steps: working.Steps}, nil
	})
}

type sumRuling struct {
	ruling
	Value int          `json:"value"`
	Steps []round.Step `json:"steps,omitempty"`
}

func (s sumRuling) human(c *console) string {
	lines := []string{c.paint(gold, strconv.Itoa(s.Value))}
	for _, step := range s.Steps {
		lines = append(lines, fmt.Sprintf("  %d %s %d = %d", step.A, step.Op, step.B, step.Result))
	}
	return s.wording(c, strings.Join(lines, "\n"))
}
