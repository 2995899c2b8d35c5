package packfile

import (
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

// column sums up what one column of a file holds.
type column struct {
	firstLine     int
	numbers, text int
	steps, last   int // how many numbers were one more than the last
}

// inferLayout works out the columns of a file with no header. The first of text
// holds the words, and the next two the definitions and origins. One of numbers
// holds the frequencies, unless it numbers the rows. Any more are refused,
// since there is no telling what they mean.
func inferLayout(t textfile.Table) (layout, error) {
	l := emptyLayout()
	for i, c := range survey(l, t) {
		l.width = i + 1
		numeric := c.numbers > 0 && c.numbers >= c.text
		switch {
		case c.firstLine == 0, numeric && l.word == absent && 2*c.steps >= c.numbers:
			// An empty column, or the rows' numbers.
		case numeric && l.frequency == absent:
			l.frequency = i
		case !numeric && l.word == absent:
			l.word = i
		case t.Separator == ' ':
			l.definition = i
			return l, nil
		case !numeric && l.definition == absent:
			l.definition = i
		case !numeric && l.origin == absent:
			l.origin = i
		default:
			return l, reason.New("pack.columns", "line", c.firstLine, "column", i+1)
		}
	}
	return l, nil
}

func survey(l layout, t textfile.Table) []column {
	var columns []column
	for line, cells := range l.body(t) {
		for i, cell := range cells {
			if i == len(columns) {
				columns = append(columns, column{})
			}
			columns[i].add(line, cell)
		}
	}
	return columns
}

func (c *column) add(line int, cell string) {
	if isBlank(cell) {
		return
	}
	if c.firstLine == 0 {
		c.firstLine = line
	}
	if !looksNumeric(cell) {
		c.text++
		return
	}
	c.numbers++
	if n, err := strconv.Atoi(strings.TrimSuffix(cell, ".")); err == nil {
		if n == c.last+1 {
			c.steps++
		}
		c.last = n
	}
}
