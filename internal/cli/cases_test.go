package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestABatchAnswersInOrderPastItsBadLines(t *testing.T) {
	for command, c := range map[string]struct{ good, bad, answer string }{
		"solve letters": {"gnizzub", "b4d", `"length":7`},
		"solve numbers": {"101 100 1", "101 1 1 1 1 1 1 1", `"value":101`},
		"judge word":    {"TEA eat", "TEA", `"points":3`},
		"judge sum":     {"25,4 25*4", "25,x 25", `"value":100`},
	} {
		input := strings.Join([]string{c.good, c.bad, "", strings.Repeat("9", maxCase+1), "\xd7\x00", c.good}, "\n")
		got := run(t, input, strings.Fields(command+" --json -")...)
		lines := strings.Split(strings.TrimSpace(got.out), "\n")
		want := []string{c.answer, `{"error":`, `{"error":"The line is longer than 64 KiB."}`, `{"error":`, c.answer}
		if got.status != failed || len(lines) != len(want) {
			t.Fatalf("%s: %+v", command, got)
		}
		for i, line := range lines {
			if !strings.Contains(line, want[i]) {
				t.Errorf("%s: answer %d is %s, want %s", command, i+1, line, want[i])
			}
		}
	}
}

func TestABatchMayComeFromAnyEditorOrSpreadsheet(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("25,4 25 × 4\r\n")
	for command, inputs := range map[string][]string{
		"judge sum": {
			"25,4 25 * 4", wide, "\ufeff25,4 25 * 4\r\n\r\n", "25,4 25*4\r", "  25, 4\u00a025 * 4 ", "25,4\t25 * 4", "25;4 25 * 4",
			`"25,4",25 * 4`, `"25,4","25*4"`, `"25,4" "25 * 4"`, `"25,4 25 * 4"`, "25,4;25 * 4", "25,4|25*4",
			"25\t4\t25 * 4", "25,4,25 * 4", "25,4,25*4", "25;4;25 x 4", `"25","4","25 * 4"`, "25,4,,,,,(25 * 4),,", `25,4,"25 * 4"`,
		},
		"solve numbers": {"100 25 4", "100,25,4,,\n,,,,\n", "100;25;4", `"100"` + "\t25\t4"},
		"solve letters": {"tea", "T E A", "T,E,A", `"TÉA"`},
		"judge word":    {"tea eat", "TEA,Eat", `"tea";"eat";`},
	} {
		args := strings.Fields(command + " --json -")
		want := run(t, inputs[0], args...)
		for _, input := range inputs {
			if got := run(t, input, args...); got != want || got.status != done {
				t.Errorf("%s of %q: got %+v, want %+v", command, input, got, want)
			}
		}
	}
}

func TestTheTilesOfASumEndWhereItsLineBegins(t *testing.T) {
	for row, args := range map[string][]string{
		"25,4,6,10,8,1,(10+8) x (25+1)": {"25,4,6,10,8,1", "(10+8) x (25+1)"},
		"25,4,6,10,8,1,25 * 7":          {"25,4,6,10,8,1", "25 * 7"},
		"25,4,6,10,8,1,25":              {"25,4,6,10,8,1", "25"},
		"25\t4\t25":                     {"25,4", "25"},
		`25,4,6,"25*4=100, 100+6"`:      {"25,4,6", "25*4=100, 100+6"},
		"25,4,6 25*4=100,100+6":         {"25,4,6", "25*4=100,100+6"},
		"25,4,6,10,8,25 + 4":            {"25,4,6,10,8,25", "+ 4"},
		"25,4 -4":                       {"25,4", "-4"},
	} {
		got, want := run(t, row, "judge", "sum", "--json", "-"), run(t, "", "judge", "sum", "--json", "--", args[0], args[1])
		if got != want || !strings.Contains(got.out, `"valid"`) {
			t.Errorf("%q: got %+v, want %+v", row, got, want)
		}
	}
}
