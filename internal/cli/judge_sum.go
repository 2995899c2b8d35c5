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

// The parts of a row that has a cell for each tile.
const (
	tileCell = `"?\d+"? *[,;|\t][,;|\t ]*`
	sign     = `[-+*/xX×÷−–=]`
)

var (
	// tilesInCells takes cells of one number each, up to one that is a sum. In "25,4 25*4" and "25,4 -4" there is none.
	tilesInCells = regexp.MustCompile(`^((?:` + tileCell + `)+)((?:"?[(\[]|"?\d+(?:` + sign + `| +` + sign + ` )).*)$`)
	// loneNumberInCells takes a line that is one number, where that cannot be a tile.
	loneNumberInCells = regexp.MustCompile(`^((?:` + tileCell + `){6}|(?:"?\d+"?\t+)+)("?\d+"?)$`)
	// sixTiles is a whole selection and then a space, so whatever follows is the line.
	sixTiles = regexp.MustCompile(`^((?:\d+, *){5}\d+) +([^,;|\t ].*)$`)
)

// split parts a case into its tiles and its line, or gives nil. Only one from a batch may be a spreadsheet's row.
func (j judgeSum) split(text string) []string {
	forms := []*regexp.Regexp{tilesAndLine}
	if text = strings.TrimSpace(text); isBatch(j.Case) {
		forms = []*regexp.Regexp{sixTiles, loneNumberInCells, tilesInCells, tilesAndLine}
		text = strings.TrimRight(text, ",;|\t ") // empty cells
	}
	for _, form := range forms {
		if parts := form.FindStringSubmatch(text); parts != nil {
			return parts
		}
	}
	return nil
}

func (j judgeSum) Run(c *console) error {
	return c.cases(j.Case, func(line string) (answer, error) {
		parts := j.split(line)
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
