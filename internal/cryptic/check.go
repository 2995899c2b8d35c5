package cryptic

import (
	"io"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/cluefile"
	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/reason"
)

// Failure is a rule that one of a file's clues breaks.
type Failure struct {
	Row  int
	Clue wordplay.Clue
	wordplay.Fault
}

// BuiltinFile returns the built-in clues as a clue file: the schedule's, and then the lessons'.
func BuiltinFile() io.Reader { return strings.NewReader(scheduleLines + lessonLines) }

// Check proves each clue of a file, tells fail of every rule broken, and returns how many clues there were.
func Check(file io.Reader, fail func(Failure)) (clues int, err error) {
	for row, err := range cluefile.Read(file) {
		if err != nil {
			return 0, err
		}
		clues++
		for _, fault := range faults(row) {
			fail(Failure{Row: row.Number, Clue: row.Clue, Fault: fault})
		}
	}
	return clues, nil
}

func faults(row cluefile.Row) []wordplay.Fault {
	switch {
	case row.Clue.Play != nil || len(row.Clue.Def) > 1:
		return wordplay.Check(row.Clue)
	case row.Skipped != nil:
		return []wordplay.Fault{{Part: "clue", Reason: row.Skipped}}
	}
	return []wordplay.Fault{{Part: "play", Reason: reason.New("cryptic.unparsed")}}
}
