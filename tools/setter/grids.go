package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

// writeGrids writes count grids, one a line, with no answer that one of the files has.
func writeGrids(w io.Writer, known pieces, count int, seed uint64, files []string) error {
	avoid := map[string]bool{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		for _, answer := range answersIn(string(text)) {
			avoid[answer] = true
		}
	}
	f := newFiller(seed, known.merits(avoid))
	for done := range count {
		filled, ok := f.next()
		if !ok {
			return fmt.Errorf("the words ran out after %d grids", done)
		}
		if err := json.NewEncoder(w).Encode(draftOf(filled)); err != nil {
			return err
		}
	}
	return nil
}

// draft is a grid's file before its clues are written.
type draft struct {
	Rows  []string        `json:"rows"`
	Clues []wordplay.Clue `json:"clues"`
}

func draftOf(s squares) draft {
	var d draft
	for row := range slices.Chunk(s[:], side) {
		d.Rows = append(d.Rows, string(row))
	}
	for _, answer := range s.answers() {
		d.Clues = append(d.Clues, wordplay.Clue{Answer: answer})
	}
	return d
}
