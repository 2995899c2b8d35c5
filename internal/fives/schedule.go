package fives

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/daily"
)

// scheduleText has a row of date and word for each day from the first, with no gaps.
// Players have met its rows, so it is only ever added to.
//
//go:embed schedule.tsv
var scheduleText string

var schedule = sync.OnceValue(func() (words []string) {
	for row := range strings.Lines(scheduleText) {
		words = append(words, strings.Fields(row)[1])
	}
	return words
})

// wordOf gives the word of any day from the first. After the last row the words repeat, oldest first.
func wordOf(day daily.Day) string { return schedule()[int(day-daily.First)%len(schedule())] }
