package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
)

func TestLengtheningKeepsEveryRowAndAddsDaysWorthPlaying(t *testing.T) {
	const first = "2026-12-01\ta\tb\t1 2 3 4 5 6\t100\tc\td\te\n"
	path := filepath.Join(t.TempDir(), "schedule.tsv")
	if err := errors.Join(os.WriteFile(path, []byte(first), 0o600), lengthen(path, "2026-12-20"), lengthen(path, "2026-12-05")); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	added, kept := strings.CutPrefix(string(text), first)
	if !kept || strings.Count(added, "\n") != 19 || !strings.HasPrefix(added, "2026-12-02") {
		t.Fatalf("the schedule is\n%s", text)
	}
	for row := range strings.Lines(added) {
		columns := strings.Split(row, "\t")
		for _, rack := range []string{columns[1], columns[2], columns[5]} {
			if len(letters.Consult(uk, rack).Everyday) < 7 || len(letters.Consult(us, rack).Everyday) < 7 {
				t.Errorf("%s has no everyday word of seven", rack)
			}
		}
	}
}
