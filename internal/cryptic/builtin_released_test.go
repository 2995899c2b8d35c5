package cryptic

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

func digest(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
}

// Players may have solved these days already.
func TestTheCluesBefore18January2027NeverChange(t *testing.T) {
	rows, _, _ := strings.Cut(scheduleLines, `{"date":"2027-01-18"`)
	if got := digest(rows); got != "97a7c32027bbd66ac22869ef0578ee2aab02b7de3c0775f95710e6a5b154b0f9" {
		t.Errorf("the rows have changed: their digest is %s", got)
	}
}

// Stored results and exported sites know a day by its date alone.
func TestAReleasedDayKeepsItsAnswer(t *testing.T) {
	const released = 368
	var answers strings.Builder
	for _, clue := range builtin()[:released] {
		answers.WriteString(clue.Answer + "\n")
	}
	if got := digest(answers.String()); got != "389b1662c7c36cca69b1b2f8e5e557511e3529d98136e16f9d891f7e579f5fca" {
		t.Errorf("the answers have changed: their digest is %s", got)
	}
}
