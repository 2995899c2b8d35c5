package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// outcome is what a command line did.
type outcome struct {
	status    int
	out, errs string
}

func run(t *testing.T, input string, args ...string) outcome {
	var out, errs strings.Builder
	status := Run(t.Context(), args, strings.NewReader(input), &out, &errs)
	return outcome{status, out.String(), errs.String()}
}

// expect runs a command line, split at spaces, and checks its status and that it printed each text.
func expect(t *testing.T, line string, status int, texts ...string) {
	t.Helper()
	got := run(t, "", strings.Fields(line)...)
	if got.status != status {
		t.Errorf("%s: got %+v, want status %d", line, got, status)
	}
	for _, text := range texts {
		if !strings.Contains(got.out+got.errs, text) {
			t.Errorf("%s: got %+v, want %q", line, got, text)
		}
	}
}

func TestCommandsAnswerPeopleAndPrograms(t *testing.T) {
	for _, c := range []struct{ line, human, json string }{
		{"solve letters GNIZZUB", "G N I Z Z U B  7 letters: BUZZING\n", `{"rack":"gnizzub","length":7,"words":["buzzing"],"standard_length":7,"standard_words":["buzzing"]}`},
		{"solve letters AAL", "2 letters: AA, LA  (rarer, 3 letters: AAL, ALA, LAA)\n", `"length":3,"words":["aal","ala","laa"],"standard_length":2`},
		{"solve letters q", "Q  no word\n", `"length":0,"words":[]`},
		{"solve numbers 952 25 50 75 100 3 6", "= 952 (exact)\n", `"value":952,"expression":"`},
		{"solve numbers --teach 528 75 3 5 2 1 5", "Get near and adjust: 75 * (5 + 2) + 3\n  5 + 2 = 7\n", `"idea":"adjust","difficulty":0.`},
		{"solve numbers 999 100 9", "= 900 (99 away from 999)\n", `"value":900`},
		{"judge word trangiled TriAngle", "valid: T R I A N G L E scores 8\n", `{"valid":true,"reason":"","points":8}`},
		{"judge word TRANGILED zeal", "invalid: Invalid letters used", `"code":"word.undealt","points":0`},
		{"judge word COLORXXXX color --spelling US", "scores 5", `"valid":true`},
		{"judge sum 25,4,6,10,8,1 (10+8) X (25+1)", "valid: 468\n  10 + 8 = 18\n", `"valid":true,"reason":"","value":468`},
		{"judge sum 25,2 25 / 2", "invalid: ", `"code":"sum.fraction"`},
		{"version", "wordhall ", `{"version":"`},
	} {
		expect(t, c.line, done, c.human)
		expect(t, c.line+" --json", done, c.json)
	}
}

func TestTheSweepCountsEverySelection(t *testing.T) {
	if testing.Short() {
		t.Skip("solves every numbers round")
	}
	expect(t, "solve sweep --json", done, `{"selections":13243,"solvable":`, `"by_target":{"10`)
}

func TestTheSweepIsSummedUpForPeople(t *testing.T) {
	got := census{Selections: 10, Solvable: 15, ByTarget: map[int]int{101: 9, 947: 6}}.human(nil)
	if !strings.Contains(got, "20 rounds, of which 15 (75.00%)") || !strings.Contains(got, "The hardest is 947, reached by 6.") {
		t.Errorf("got %q", got)
	}
}

func TestAMistakeInTheCommandLineExitsWithTwo(t *testing.T) {
	for line, text := range map[string]string{
		"juggle":                        "juggle",
		"solve letters":                 "--help",
		"solve letters ABCDEFGHIJ":      "this one has 10",
		"solve letters ab1 --json":      `{"error":"“1” is not a tile`,
		"solve numbers 952":             "in this form",
		"solve numbers 952 six":         "“six”",
		"judge word TRANGILED":          "in this form",
		"judge sum 25,4":                "in this form",
		"solve letters a --spelling fr": "uk or us",
	} {
		expect(t, line, misuse, text)
	}
}

func TestAVariableStandsInForAFlagUnlessItIsEmpty(t *testing.T) {
	t.Setenv("WORDHALL_JSON", "true")
	t.Setenv("WORDHALL_SPELLING", "us")
	expect(t, "judge word color color", done, `"valid":true`)
	expect(t, "judge word color color --spelling uk", done, `"valid":false`)
	t.Setenv("WORDHALL_JSON", "")
	t.Setenv("WORDHALL_SPELLING", "")
	expect(t, "judge word color color", done, "invalid: ")
}

func TestEveryCommandHasAnExampleAndEveryFlagAVariable(t *testing.T) {
	parser := kong.Must(&commands{}, kong.Vars{"data_dir": "", "addr": ""})
	for _, command := range parser.Model.Leaves(true) {
		var words, texts []string
		for node := command; node.Parent != nil; node = node.Parent {
			words = append([]string{node.Name}, words...)
		}
		for _, flag := range command.Flags {
			if !flag.Hidden {
				texts = append(texts, "$WORDHALL_"+strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")))
			}
		}
		expect(t, strings.Join(words, " ")+" --help", done, append(texts, "Example:", "    wordhall ")...)
	}
}
