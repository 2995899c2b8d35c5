package cluefile

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// maxGridSide bounds the work that one puzzle can cause. A jumbo crossword has 27.
const maxGridSide = 100

type (
	place     struct{ x, y int }
	direction place
)

var across, down = direction{1, 0}, direction{0, 1}

// light names a run of squares, such as 5 across.
type light struct {
	label scalar
	way   direction
}

// grid is an ipuz crossword's squares.
type grid struct {
	Block, Empty     scalar
	Puzzle, Solution [][]square
	Styles           map[string]style

	lights map[light]string       // the letters of each, or "" if any is missing
	labels map[direction][]scalar // in reading order
}

// square is written as its label or letter, or as an object that holds that and a style.
type square struct {
	Cell, Value scalar
	Style       style
}

func (s *square) UnmarshalJSON(value []byte) error {
	if value[0] == '{' {
		type object square
		return json.Unmarshal(value, (*object)(s))
	}
	err := json.Unmarshal(value, &s.Cell)
	s.Value = s.Cell
	return err
}

// style is written in full, or as the name of one of the puzzle's styles.
type style struct {
	name   scalar
	Barred string // some of T, R, B and L
}

func (s *style) UnmarshalJSON(value []byte) error {
	if value[0] == '{' {
		type object style
		return json.Unmarshal(value, (*object)(s))
	}
	return json.Unmarshal(value, &s.name)
}

func squareAt(rows [][]square, at place) square {
	if at.y < 0 || at.y >= len(rows) || at.x < 0 || at.x >= len(rows[at.y]) {
		return square{}
	}
	return rows[at.y][at.x]
}

func (g *grid) small() bool {
	tooWide := func(row []square) bool { return len(row) > maxGridSide }
	return max(len(g.Puzzle), len(g.Solution)) <= maxGridSide && !slices.ContainsFunc(slices.Concat(g.Puzzle, g.Solution), tooWide)
}

// number labels the squares afresh from the solution: in reading order, each that starts a light.
func (g *grid) number() {
	labelled, last := make([][]square, len(g.Solution)), 0
	for y, row := range g.Solution {
		for x := range row {
			labelled[y] = append(labelled[y], square{Style: squareAt(g.Puzzle, place{x, y}).Style})
		}
	}
	g.Puzzle = labelled
	for y, row := range labelled {
		for x := range row {
			if at := (place{x, y}); g.starts(at, across) || g.starts(at, down) {
				last++
				row[x].Cell = scalar(strconv.Itoa(last))
			}
		}
	}
}

func (g *grid) starts(at place, way direction) bool {
	return g.leadsOn(at, way) && !g.leadsOn(place{at.x - way.x, at.y - way.y}, way)
}

// index finds the numbered lights.
func (g *grid) index() {
	g.lights, g.labels = map[light]string{}, map[direction][]scalar{}
	for y, row := range g.Puzzle {
		for x, s := range row {
			at := place{x, y}
			if s.Cell == "" || s.Cell == g.Empty || !g.open(at) {
				continue
			}
			for _, way := range []direction{across, down} {
				if g.starts(at, way) {
					g.lights[light{s.Cell, way}] = g.spell(g.run(at, way))
					g.labels[way] = append(g.labels[way], s.Cell)
				}
			}
		}
	}
}

// open reports whether a square is there and takes a letter.
func (g *grid) open(at place) bool {
	label, letter := squareAt(g.Puzzle, at).Cell, squareAt(g.Solution, at).Value
	return label != g.Block && letter != g.Block && (label != "" || letter != "")
}

func (g *grid) barred(at place, side string) bool {
	s := squareAt(g.Puzzle, at).Style
	return strings.Contains(s.Barred, side) || strings.Contains(g.Styles[string(s.name)].Barred, side)
}

// leadsOn reports whether a light runs from a square into the next.
func (g *grid) leadsOn(at place, way direction) bool {
	next, exit, entrance := place{at.x + way.x, at.y + way.y}, "R", "L"
	if way == down {
		exit, entrance = "B", "T"
	}
	return g.open(at) && g.open(next) && !g.barred(at, exit) && !g.barred(next, entrance)
}

func (g *grid) run(at place, way direction) []place {
	run := []place{at}
	for g.leadsOn(at, way) {
		at = place{at.x + way.x, at.y + way.y}
		run = append(run, at)
	}
	return run
}

// listed returns the squares that a clue lists as [column, row]. Some programs
// count them from 0 and some from 1, which a zero or the clue's label gives away.
func (g *grid) listed(cells [][2]int, label scalar) []place {
	base := 1
	for i, cell := range cells {
		if min(cell[0], cell[1]) == 0 || i == 0 && label != "" && squareAt(g.Puzzle, place{cell[0], cell[1]}).Cell == label {
			base = 0
		}
	}
	run := make([]place, len(cells))
	for i, cell := range cells {
		run[i] = place{cell[0] - base, cell[1] - base}
	}
	return run
}

// spell returns the solution's letters in the squares, or "" if any is missing.
func (g *grid) spell(run []place) string {
	var letters strings.Builder
	for _, at := range run {
		letter := squareAt(g.Solution, at).Value
		if letter == "" || letter == g.Empty {
			return ""
		}
		if letters.Len() <= maxGridSide { // already far too long for an answer
			letters.WriteString(string(letter[:min(len(letter), maxGridSide)]))
		}
	}
	return letters.String()
}
