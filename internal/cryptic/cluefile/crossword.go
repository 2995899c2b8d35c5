package cluefile

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

// The limits on a crossword that is to be played. js/grid/own/limits.js has the same.
const (
	maxCrosswordBytes = 4 << 20
	maxCrosswordSide  = 30
)

var (
	errDamaged    = reason.New("crossword.damaged")
	errNoSolution = reason.New("crossword.no-solution")
	errRebus      = reason.New("crossword.rebus")
	errLarge      = reason.New("crossword.large", "max", maxCrosswordSide)
)

// Crossword is a whole puzzle, with its across entries first.
type Crossword struct {
	Title   string  `json:"title"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Entries []Entry `json:"entries"`
}

// Entry is a crossword's clue with its answer. A linked clue has the number of its first part.
type Entry struct {
	Number int `json:"number"`
	// Direction is "across" or "down".
	Direction string `json:"direction"`
	Clue      string `json:"clue"`
	Answer    string `json:"answer"`
}

// ReadCrossword reads an ipuz or Across Lite file, and refuses by name one that
// the board could not show. Its error is a *reason.Reason unless r itself failed.
func ReadCrossword(r io.Reader) (Crossword, error) {
	file, err := io.ReadAll(&capped{r, maxCrosswordBytes, reason.New("crossword.size", "mib", maxCrosswordBytes>>20)})
	if err != nil {
		return Crossword{}, err
	}
	if isPuz(file) {
		return readPuz(file)
	}
	text, err := textfile.Text(file)
	text = strings.TrimPrefix(strings.TrimSpace(text), "ipuz(")
	if err != nil || !strings.HasPrefix(text, "{") {
		return Crossword{}, reason.New("crossword.format")
	}
	p := newPuzzle()
	if json.NewDecoder(strings.NewReader(text)).Decode(p) != nil {
		return Crossword{}, errDamaged
	}
	if p.Clues == nil || p.Kind != nil && !strings.Contains(strings.Join(p.Kind, " "), "crossword") {
		return Crossword{}, reason.New("crossword.format")
	}
	return p.crossword(plain)
}

func isPuz(head []byte) bool {
	return bytes.Contains(head[:min(len(head), headBytes)], []byte(puzMark))
}

// crossword passes the title and the clues through tidy, since only ipuz has markup.
func (p *puzzle) crossword(tidy func(string) string) (Crossword, error) {
	c := Crossword{Title: tidy(string(p.Title)), Height: max(len(p.Puzzle), len(p.Solution))}
	for _, row := range slices.Concat(p.Puzzle, p.Solution) {
		c.Width = max(c.Width, len(row))
	}
	if max(c.Width, c.Height) > maxCrosswordSide {
		return Crossword{}, errLarge
	}
	p.prepare()
	if err := p.unshowable(c.Width, c.Height); err != nil {
		return Crossword{}, err
	}
	for _, heading := range slices.Sorted(maps.Keys(p.Clues)) {
		way := directionOf(heading)
		name, known := map[direction]string{across: "across", down: "down"}[way]
		for _, clue := range p.Clues[heading] {
			if !known {
				return Crossword{}, reason.New("crossword.direction", "name", plain(heading))
			}
			answer := strings.ToUpper(p.lettersOf(clue, way))
			if answer == "" {
				return Crossword{}, reason.New("crossword.stray", "clue", tidy(string(clue.Clue)))
			}
			c.Entries = append(c.Entries, Entry{clue.firstNumber(), name, tidy(string(clue.Clue)), answer})
		}
	}
	if c.Entries == nil {
		return Crossword{}, reason.New("crossword.unclued")
	}
	return c, nil
}

// unshowable names the first square that does not hold just one letter.
func (g *grid) unshowable(width, height int) error {
	if g.Solution == nil {
		return errNoSolution
	}
	for i := range width * height {
		at := place{i % width, i / width}
		switch letter := squareAt(g.Solution, at).Value; {
		case !g.open(at):
		case letter == "" || letter == g.Empty:
			return errNoSolution
		case utf8.RuneCountInString(string(letter)) > 1:
			return errRebus
		case (letter[0] < 'A' || letter[0] > 'Z') && (letter[0] < 'a' || letter[0] > 'z'):
			return reason.New("crossword.character", "character", letter)
		}
	}
	return nil
}
