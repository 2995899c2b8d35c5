package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAReportListsAThousandFailuresAndCountsTheRest(t *testing.T) {
	inFolder(t, map[string]string{"bad.csv": "clue,answer\n" + strings.Repeat("Preserve (4),JAM\n", 1234)})
	expect(t, "clues check bad.csv", failed, "Row 1001:", "234 more", "1,234 of 1,234 clues failed")
	expect(t, "clues import bad.csv", done, "Rows 2 to 1001:", "234 more", "Skipped 1,234 rows")
	for _, command := range []string{"check", "import"} {
		var report struct {
			Failed, Skipped []any
			Unlisted        int
		}
		err := json.Unmarshal([]byte(run(t, "", "clues", command, "bad.csv", "--json").out), &report)
		if listed := len(report.Failed) + len(report.Skipped); err != nil || listed != maxListed || report.Unlisted != 234 {
			t.Errorf("%s listed %d and counted %d, %v", command, listed, report.Unlisted, err)
		}
	}
}

func TestAFailureQuotesOnlyTheStartOfAHugeRow(t *testing.T) {
	row := `{"clue": "Preserve", "answer": "JAM", "enumeration": "` + strings.Repeat("1,", 20_000) + `1"}`
	if got := run(t, row, "clues", "check", "-"); got.status != failed || len(got.out) > 2*maxQuoted {
		t.Errorf("status %d, with %d bytes", got.status, len(got.out))
	}
}
