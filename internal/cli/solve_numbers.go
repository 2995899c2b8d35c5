package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

type solveNumbers struct {
	Round []string `arg:"" name:"target-and-tiles" help:"The target and then 1 to 6 tiles, or - to read them from each line of standard input." sep:"none"`
	Teach bool     `help:"Also show the method that a person would find, and how hard the round is."`
}

func (solveNumbers) Help() string { return example("solve numbers 952 25 50 75 100 3 6") }

func (s solveNumbers) Run(c *console) error {
	return c.cases(s.Round, func(line string) (answer, error) {
		texts := fields(line)
		if len(texts) < 2 {
			return nil, reason.New("cli.form", "form", "952 25 50 75 100 3 6")
		}
		target, err := parseNumbers(texts[:1])
		if err != nil {
			return nil, err
		}
		if why := numbers.CheckTarget(target[0]); why != nil {
			return nil, why
		}
		tiles, err := parseTiles(texts[1:])
		if err != nil {
			return nil, err
		}
		nearest := nearestLine{Target: target[0], Tiles: tiles, Solution: numbers.Solve(tiles, target[0])}
		if !s.Teach {
			return nearest, nil
		}
		lesson := coach.Teach(tiles, target[0])
		return taughtLine{nearest, lesson.Method, lesson.Steps, lesson.Idea, lesson.Difficulty}, nil
	})
}

type nearestLine struct {
	Target int   `json:"target"`
	Tiles  []int `json:"tiles"`
	numbers.Solution
}

func (n nearestLine) human(c *console) string {
	verdict := c.paint(green, "exact")
	if n.Value != n.Target {
		verdict = fmt.Sprintf("%d away from %d", max(n.Value-n.Target, n.Target-n.Value), n.Target)
	}
	return fmt.Sprintf("%s  %s = %s (%s)", c.numberTiles(n.Tiles), n.Expression, c.paint(gold, strconv.Itoa(n.Value)), verdict)
}

type taughtLine struct {
	nearestLine
	Method     string       `json:"method"`
	Steps      []round.Step `json:"steps"`
	Idea       coach.Idea   `json:"idea"`
	Difficulty float64      `json:"difficulty"`
}

func (t taughtLine) human(c *console) string {
	lines := []string{t.nearestLine.human(c), fmt.Sprintf("%s: %s", c.T("coach.idea."+string(t.Idea)), c.paint(gold, t.Method))}
	for _, step := range t.Steps {
		lines = append(lines, fmt.Sprintf("  %d %s %d = %d", step.A, step.Op, step.B, step.Result))
	}
	if t.Value == t.Target {
		lines = append(lines, fmt.Sprintf("About %.0f%% of contestants would miss it.", 100*t.Difficulty))
	}
	return strings.Join(lines, "\n")
}
