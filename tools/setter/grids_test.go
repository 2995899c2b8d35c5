package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOnlyAFairConnectedPatternIsSound(t *testing.T) {
	for rows, want := range map[string]bool{
		"....... .#.#.#. ....... .#.#.#. ....... .#.#.#. .......": true,
		"#.#.#.# ....... #.#.#.# ....... #.#.#.# ....... #.#.#.#": false, // too few letters checked
		"....... .#.#.#. ....... ####### ....... .#.#.#. .......": false, // in two halves
		"....... .#.#.#. ..#.... .#.#.#. ....#.. .#.#.#. .......": false, // answers of two letters
	} {
		if got := squares([]byte(strings.ReplaceAll(rows, " ", ""))).sound(); got != want {
			t.Errorf("%s: sound is %v", rows, got)
		}
	}
}

func TestGridsAreSeededSymmetricalAndShareNoAnswer(t *testing.T) {
	known := everydayPieces()
	fill := func(files ...string) string {
		var out strings.Builder
		if err := writeGrids(&out, known, 5, 7, files); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	first := fill()
	if again := fill(); again != first {
		t.Errorf("one seed gave\n%s\nand then\n%s", first, again)
	}
	used := filepath.Join(t.TempDir(), "used.jsonl")
	if err := os.WriteFile(used, []byte(first), 0o600); err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for line := range strings.Lines(first + fill(used)) {
		var d draft
		if err := json.Unmarshal([]byte(line), &d); err != nil {
			t.Fatal(err)
		}
		grid := squares([]byte(strings.Join(d.Rows, "")))
		for i := range grid {
			if (grid[i] == block) != (grid[len(grid)-1-i] == block) {
				t.Fatalf("%v is not symmetrical", d.Rows)
			}
		}
		if !grid.sound() || !slices.Equal(answersIn(line), grid.answers()) {
			t.Errorf("unsound: %s", line)
		}
		for _, answer := range grid.answers() {
			if seen[answer] || !known.has(answer) {
				t.Errorf("%s is repeated or is no everyday word", answer)
			}
			seen[answer] = true
		}
	}
	if len(seen) < 10*minEntries {
		t.Errorf("ten grids have %d answers", len(seen))
	}
}

func TestAnswersAreListedAcrossThenDown(t *testing.T) {
	got := squares([]byte("#PLANT#" + "#E###O#" + "ANOTHER" + strings.Repeat("#", 4*side))).answers()
	if want := []string{"PLANT", "ANOTHER", "PEN", "TOE"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestTooFewWordsFillNoGrid(t *testing.T) {
	if grid, ok := newFiller(1, map[string]float64{"CART": 1, "PLATOON": 1}).next(); ok {
		t.Errorf("filled %s", grid[:])
	}
}

func TestInflectionsAreToldFromBaseWords(t *testing.T) {
	known := newPieces(map[string]int{"CART": 1, "BAKE": 2, "CITY": 3, "HOP": 4, "CARE": 5}, nil)
	for word, want := range map[string]bool{
		"CARTS": true, "BAKING": true, "CITIES": true, "HOPPED": true, "CARESS": false, "OYSTER": false,
	} {
		if known.inflected(word) != want {
			t.Errorf("%s: inflected is %v", word, !want)
		}
	}
}
