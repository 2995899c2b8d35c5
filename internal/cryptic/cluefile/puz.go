package cluefile

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/bits"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/wordhall/wordhall/internal/reason"
)

const puzMark = "ACROSS&DOWN\x00"

// Where things are in an Across Lite header, and its length.
const (
	puzVersion   = 0x18
	puzWidth     = 0x2c
	puzHeight    = 0x2d
	puzClueCount = 0x2e
	puzState     = 0x32
	puzHeader    = 0x34
)

// puzUnsolved is the state of a file that has no solution. Any other but 0 is locked.
const puzUnsolved = 2

func readPuzRows(r io.Reader, emit sink) error {
	c, err := ReadCrossword(r)
	for i := 0; err == nil && i < len(c.Entries); i++ {
		err = emit(entry{Clue: scalar(c.Entries[i].Clue), Answer: scalar(c.Entries[i].Answer)}.row(i + 1))
	}
	return err
}

// readPuz reads an Across Lite file: a header, the solution, the player's grid, texts that end in NUL, and extras.
func readPuz(file []byte) (Crossword, error) {
	start := bytes.Index(file, []byte(puzMark)) - 2
	if start < 0 || len(file) < start+puzHeader {
		return Crossword{}, errDamaged
	}
	head, body := file[start:start+puzHeader], file[start+puzHeader:]
	width, count := int(head[puzWidth]), int(binary.LittleEndian.Uint16(head[puzClueCount:]))
	size, version := width*int(head[puzHeight]), string(head[puzVersion:puzVersion+3])
	if size == 0 || len(body) < 2*size {
		return Crossword{}, errDamaged
	}
	// The title, the author, the copyright, the clues, the notes, and then the extras.
	texts := bytes.SplitN(body[2*size:], []byte{0}, count+5)
	if len(texts) < count+5 || puzSum(head, body[:2*size], texts[:count+4], version) != binary.LittleEndian.Uint16(head) {
		return Crossword{}, errDamaged
	}
	solution := body[:size]
	switch state := binary.LittleEndian.Uint16(head[puzState:]); {
	case state == puzUnsolved, len(bytes.Trim(solution, ".:X-? ")) == 0:
		return Crossword{}, errNoSolution
	case state != 0:
		return Crossword{}, reason.New("crossword.locked")
	}
	if err := checkExtras(texts[count+4]); err != nil {
		return Crossword{}, err
	}
	decode := func(text []byte) scalar {
		if version < "2" {
			text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning
		}
		return scalar(strings.ToValidUTF8(string(text), "\ufffd"))
	}
	p := newPuzzle()
	p.Title, p.Empty, p.Clues = decode(texts[0]), "-", map[string][]puzzleClue{}
	for row := range slices.Chunk(solution, width) {
		squares := make([]square, width)
		for x := range row {
			if squares[x].Value = decode(row[x : x+1]); row[x] == '.' || row[x] == ':' {
				squares[x].Value = p.Block
			}
		}
		p.Solution = append(p.Solution, squares)
	}
	// The clues come in the order of their squares, across before down.
	clues := texts[3 : 3+count]
	for i := range size {
		for _, heading := range []string{"across", "down"} {
			if !p.starts(place{i % width, i / width}, directionOf(heading)) {
				continue
			}
			if len(clues) == 0 {
				return Crossword{}, errDamaged
			}
			p.Clues[heading], clues = append(p.Clues[heading], puzzleClue{Clue: decode(clues[0])}), clues[1:]
		}
	}
	if len(clues) > 0 {
		return Crossword{}, reason.New("crossword.stray", "clue", decode(clues[0]))
	}
	return p.crossword(func(text string) string { return strings.Join(strings.Fields(text), " ") })
}

// puzSum is the file's checksum. It takes in the NUL after a text that is neither empty nor a clue.
func puzSum(head, grids []byte, texts [][]byte, version string) uint16 {
	sum := checksum(checksum(0, head[puzWidth:]), grids)
	for i, text := range texts {
		isNotes := i == len(texts)-1
		if len(text) == 0 || isNotes && version < "1.3" {
			continue
		}
		if sum = checksum(sum, text); i < 3 || isNotes {
			sum = checksum(sum, []byte{0})
		}
	}
	return sum
}

func checksum(sum uint16, data []byte) uint16 {
	for _, b := range data {
		sum = bits.RotateLeft16(sum, -1) + uint16(b)
	}
	return sum
}

// checkExtras walks sections that each have a name, a length, a checksum, their data and a NUL.
func checkExtras(extras []byte) error {
	for len(bytes.Trim(extras, "\x00\r\n \x1a")) > 0 {
		if len(extras) < 8 {
			return errDamaged
		}
		end := 8 + int(binary.LittleEndian.Uint16(extras[4:]))
		if len(extras) <= end || checksum(0, extras[8:end]) != binary.LittleEndian.Uint16(extras[6:]) {
			return errDamaged
		}
		if string(extras[:4]) == "GRBS" && len(bytes.Trim(extras[8:end], "\x00")) > 0 {
			return errRebus
		}
		extras = extras[end+1:]
	}
	return nil
}
