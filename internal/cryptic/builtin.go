// Package cryptic is Daily Cryptic: which clue falls on which day, the lessons,
// and how players have fared. The clue itself is played in the browser.
package cryptic

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/daily"
)

var (
	//go:embed schedule.jsonl
	scheduleLines string
	//go:embed lessons.jsonl
	lessonLines string
)

// builtin holds a clue for each day from the first. It panics on a malformed file, which the tests rule out.
var builtin = sync.OnceValue(func() []wordplay.Clue {
	type row struct {
		Date string `json:"date"`
		wordplay.Clue
	}
	var clues []wordplay.Clue
	for i, r := range mustDecode[row](scheduleLines) {
		if day := daily.First + daily.Day(i); r.Date != day.String() {
			panic(fmt.Errorf("cryptic: the schedule has %s where %s belongs", r.Date, day))
		}
		clues = append(clues, r.Clue)
	}
	return clues
})

// BuiltinClues returns the clues of the built-in days, from the first.
func BuiltinClues() []wordplay.Clue { return slices.Clone(builtin()) }

// Lesson teaches one device. Its first clue is worked through, and the rest are for practice.
type Lesson struct {
	Device wordplay.Device
	Clues  []wordplay.Clue
}

// Lessons returns a lesson for every device, the easiest first.
func Lessons() []Lesson {
	var lessons []Lesson
	for _, clue := range mustDecode[wordplay.Clue](lessonLines) {
		analysis, _ := wordplay.Analyse(clue) // the tests prove them all
		if device := analysis.Devices[0]; len(lessons) == 0 || lessons[len(lessons)-1].Device != device {
			lessons = append(lessons, Lesson{Device: device})
		}
		lesson := &lessons[len(lessons)-1]
		lesson.Clues = append(lesson.Clues, clue)
	}
	return lessons
}

func mustDecode[T any](lines string) []T {
	var all []T
	for line := range strings.Lines(lines) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			panic(fmt.Errorf("cryptic: %s: %w", line, err))
		}
		all = append(all, one)
	}
	return all
}
