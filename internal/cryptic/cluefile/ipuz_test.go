package cluefile

import (
	"strings"
	"testing"
)

func TestAPuzzlesAnswersAreReadFromItsGrid(t *testing.T) {
	file := sample(t, "grid.ipuz")
	for _, saved := range []string{file, "ipuz(" + file + ")", strings.ReplaceAll(file, "\n", "")} {
		expect(t, saved,
			"Send beer back, fit for a king | REGAL",
			"Totem reworked as choral piece | MOTET",
			"Sheep's butt | RAM",
			"Pull back stomach | GUT",
			"Landed on fire | LIT")
	}
}

// barred has ICE and AGE in its top row, with a bar between them, and ERA below the first E.
const barred = `{"block": ".", "styles": {"wall": {"barred": "L"}},
	"puzzle": [[1, 0, 2, {"cell": 3, "style": "wall"}, 0, 0], [".", ".", 0, ".", ".", "."], [".", ".", 0, ".", ".", "."]],
	"solution": [["I", "C", "E", "A", "G", "E"], [".", ".", "R", ".", ".", "."], [".", ".", "A", ".", ".", "."]],
	"clues": {"Across": [CLUE]}}`

func TestEveryFormOfPuzzleClueFindsItsAnswer(t *testing.T) {
	for clue, want := range map[string]string{
		`[1, "Cold"]`:                         "Cold | ICE",
		`[1.0, "Cold"]`:                       "Cold | ICE",
		`["1/3", "Cold (3,3)"]`:               "Cold | ICE AGE",
		`{"numbers": [1, 2], "clue": "Cold"}`: "Cold | ICEERA",
		`{"number": 1, "continued": [{"direction": "Down", "number": 2}], "clue": "Cold (3,3)"}`: "Cold | ICE ERA",
		`{"number": 3, "cells": [[4, 1], [5, 1], [6, 1]], "clue": "Time"}`:                       "Time | AGE",
		`{"number": 3, "cells": [[3, 0], [4, 0], [5, 0]], "clue": "Time"}`:                       "Time | AGE",
		`{"number": 9, "answer": "eon", "clue": "Time"}`:                                         "Time | EON",
		`[2, "Time"]`:  "cluefile.no-answer",
		`[3, "See 1"]`: "cluefile.cross-reference text=See 1",
	} {
		expect(t, strings.Replace(barred, "CLUE", clue, 1), want)
	}
}

func TestAPuzzleWithoutItsSolutionGivesNoAnswers(t *testing.T) {
	expect(t, `{"puzzle": [[1, 0, 0]], "clues": {"Across": [[1, ""]]}}`, "cluefile.no-answer")
	expect(t, `{"puzzle": [[1, 0, 0]], "clues": {"Across": [[1, "Cold"]]}}`, "cluefile.no-answer")
	expect(t, `{"puzzle": [[1, 0, 0]], "solution": [["I", 0, "E"]], "clues": {"Across": [[1, "Cold"]]}}`, "cluefile.no-answer")
}

func TestADiagramlessPuzzleIsNumberedFromItsSolution(t *testing.T) {
	expect(t, sample(t, "diagramless.ipuz"), "Mouser | CAT", "Digit in a sock | TOE", "Bed for a baby | COT", "Peg for a golfer | TEE")
}

func TestAPuzzleOnOneLineWithAnAnswerOfItsOwnIsStillAPuzzle(t *testing.T) {
	expect(t, sample(t, "one-line.ipuz"), "Follow a pet | DOG", "Study of a lion | DEN")
}

func TestOtherProgramsCrosswordsAreNamed(t *testing.T) {
	for file, format := range map[string]string{
		"<ACROSS PUZZLE V2>\n<TITLE>": "Across Lite text",
		`<?xml version="1.0"?><crossword-compiler-applet><rectangular-puzzle/></crossword-compiler-applet>`: "Crossword Compiler (.jpz)",
		"PK\x03\x04" + strings.Repeat("\x00", 26) + "monday.jpz":                                            "Crossword Compiler (.jpz)",
		"exolve-begin\n  exolve-width: 3\nexolve-end\n":                                                     "Exolve",
		"<!DOCTYPE html><script>createExolve(`\nexolve-begin\n":                                             "Exolve",
		`{"id": "1", "entries": [{"humanNumber": "1", "clue": "Preserve (3)", "solution": "JAM"}]}`:         "Guardian JSON",
	} {
		expect(t, file, "error cluefile.foreign format="+format)
	}
}

func TestAHugeGridIsRefused(t *testing.T) {
	expect(t, `{"puzzle": [[`+strings.Repeat("0,", maxGridSide)+`0]], "clues": {}}`, "error cluefile.large-grid max=100")
}
