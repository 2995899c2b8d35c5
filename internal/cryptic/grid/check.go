package grid

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Failure is a rule that a grid breaks. Answer is empty if the fault is in its shape.
type Failure struct {
	Answer string
	Reason *reason.Reason
}

// Check proves a grid's shape, answers and clues. Its answers must be in no
// daily clue and no built-in grid, other than one that has the same rows.
func Check(g Grid) []Failure {
	if !g.isSquare() {
		return []Failure{{Reason: reason.New("grid.rows", "side", Side)}}
	}
	var failures []Failure
	fail := func(answer string, whys ...*reason.Reason) {
		for _, why := range whys {
			failures = append(failures, Failure{answer, why})
		}
	}
	entries, used := g.Entries(), g.usedElsewhere()
	fail("", g.shapeFaults(entries)...)
	for _, e := range entries {
		if 2*checked(e, entries) < len(e.Squares) {
			fail(e.Letters, reason.New("grid.unchecked"))
		}
		if used[e.Letters] {
			fail(e.Letters, reason.New("grid.repeated"))
		}
		used[e.Letters] = true
		if clue, found := g.Clue(e); found {
			fail(e.Letters, clueFaults(clue)...)
		} else {
			fail(e.Letters, reason.New("grid.unclued"))
		}
	}
	for _, clue := range g.Clues {
		if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Letters == clue.Letters() }); i >= 0 {
			entries = slices.Delete(entries, i, i+1)
		} else {
			fail(clue.Answer, reason.New("grid.spare"))
		}
	}
	if g.Device != "" && !slices.ContainsFunc(g.Clues, g.teaches) {
		fail("", reason.New("grid.device", "device", g.Device))
	}
	return failures
}

func (g Grid) teaches(clue wordplay.Clue) bool {
	analysis, _ := wordplay.Analyse(clue)
	return slices.Contains(analysis.Devices, g.Device)
}

func (g Grid) usedElsewhere() map[string]bool {
	used := map[string]bool{}
	clues := cryptic.BuiltinClues()
	others := slices.Concat(Weekly(), Course())
	if i := slices.IndexFunc(others, func(o Grid) bool { return slices.Equal(o.Rows, g.Rows) }); i >= 0 {
		others = slices.Delete(others, i, i+1)
	}
	for _, other := range others {
		clues = append(clues, other.Clues...)
	}
	for _, clue := range clues {
		used[clue.Letters()] = true
	}
	return used
}

func clueFaults(clue wordplay.Clue) (whys []*reason.Reason) {
	for _, fault := range wordplay.Check(clue) {
		whys = append(whys, fault.Reason)
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(clue.Answer), func(r rune) bool { return r == ' ' || r == '-' }) {
		if !isEveryday(word) {
			whys = append(whys, reason.New("grid.rare", "word", strings.ToUpper(word)))
		}
	}
	return whys
}

func isEveryday(word string) bool {
	entry, known := lexicon.Builtin(lexicon.UK).Lookup(word)
	return known && entry.Everyday
}
