package cluefile

import (
	"bufio"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/reason"
)

// puzzle is the part of an ipuz crossword that gives clues and answers.
type puzzle struct {
	grid
	Title scalar
	Kind  phrases
	Clues map[string][]puzzleClue
}

func newPuzzle() *puzzle { return &puzzle{grid: grid{Block: "#", Empty: "0"}} }

// puzzleClue is written as its text alone, as [number, text], or as an object.
type puzzleClue struct {
	Number, Clue, Enumeration, Answer scalar
	Numbers                           []scalar
	Cells                             [][2]int
	Continued                         []struct {
		Direction string
		Number    scalar
	}
}

func (c *puzzleClue) UnmarshalJSON(value []byte) error {
	switch value[0] {
	case '{':
		type object puzzleClue
		return json.Unmarshal(value, (*object)(c))
	case '[':
		return json.Unmarshal(value, &[]*scalar{&c.Number, &c.Clue})
	}
	return json.Unmarshal(value, &c.Clue)
}

// readWrappedPuzzle reads the first version's form, ipuz({…}).
func readWrappedPuzzle(text *bufio.Reader, emit sink) error {
	if _, err := text.ReadString('('); err != nil {
		return err
	}
	d := newDocument(text, emit)
	var object json.RawMessage
	if err := d.Decode(&object); err != nil {
		return d.explain(err)
	}
	return d.puzzle(object)
}

func (d *document) puzzle(object []byte) error {
	p := newPuzzle()
	if json.Unmarshal(object, p) != nil {
		return reason.New("cluefile.format")
	}
	if !p.small() {
		return reason.New("cluefile.large-grid", "max", maxGridSide)
	}
	p.prepare()
	for _, heading := range slices.Sorted(maps.Keys(p.Clues)) {
		way := directionOf(heading)
		for _, c := range p.Clues[heading] {
			d.rows++
			row := entry{Clue: c.Clue, Answer: p.answer(c, way), Enumeration: c.Enumeration}.row(d.rows)
			if row.Skipped == notAClue { // a grid that is yet to be filled is still a puzzle
				row.Skipped = reason.New("cluefile.no-answer")
			}
			if err := d.emit(row); err != nil {
				return err
			}
		}
	}
	return nil
}

// prepare finds the lights, and numbers the clues that have no number.
func (p *puzzle) prepare() {
	// A diagramless puzzle hides its blocks, so its own labels need not be those of the clues.
	if p.Puzzle == nil || p.Solution != nil && strings.Contains(strings.Join(p.Kind, " "), "diagramless") {
		p.number()
	}
	p.index()
	for heading, clues := range p.Clues {
		labels := p.labels[directionOf(heading)]
		for i, c := range clues {
			if c.Number == "" && c.Numbers == nil && i < len(labels) {
				clues[i].Number = labels[i]
			}
		}
	}
}

func (c *puzzleClue) numbers() []scalar {
	numbers := c.Numbers
	if numbers == nil {
		// A linked clue may be numbered "5/12" or "5, 12".
		for number := range strings.FieldsFuncSeq(string(c.Number), func(r rune) bool { return strings.ContainsRune("/,& ", r) }) {
			numbers = append(numbers, scalar(number))
		}
	}
	return numbers
}

// firstNumber is 0 for a clue that is labelled in some other way.
func (c *puzzleClue) firstNumber() (number int) {
	if numbers := c.numbers(); len(numbers) > 0 {
		number, _ = strconv.Atoi(string(numbers[0]))
	}
	return number
}

// directionOf reads a heading such as "Across" or "Down:Verticales".
func directionOf(heading string) direction {
	name, _, _ := strings.Cut(heading, ":")
	return map[string]direction{"across": across, "down": down}[strings.ToLower(strings.TrimSpace(name))]
}

// answer reads a clue's letters from the grid, falling back on the clue's own answer.
func (p *puzzle) answer(c puzzleClue, way direction) scalar {
	if letters := p.lettersOf(c, way); letters != "" {
		return scalar(letters)
	}
	return c.Answer
}

func (p *puzzle) lettersOf(c puzzleClue, way direction) string {
	numbers := c.numbers()
	if len(numbers)+len(c.Continued) > wordplay.MaxAnswerLetters {
		return ""
	}
	var lights []string
	if c.Cells != nil {
		lights, numbers = []string{p.spell(p.listed(c.Cells, c.Number))}, nil
	}
	for i, number := range numbers {
		letters := p.lights[light{number, way}]
		if letters == "" && i > 0 {
			letters = p.lights[light{number, direction{way.y, way.x}}]
		}
		lights = append(lights, letters)
	}
	if len(numbers) == 1 {
		for _, next := range c.Continued {
			lights = append(lights, p.lights[light{next.Number, directionOf(next.Direction)}])
		}
	}
	if slices.Contains(lights, "") {
		return ""
	}
	return strings.Join(lights, "")
}
