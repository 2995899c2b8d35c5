package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFivesCommandsAnswerOrRefuse(t *testing.T) {
	expect(t, "judge guess STARE camel", done, "S T A R E  --y-y")
	expect(t, "judge guess risks books --json", done, `"marks":"---gg"`)
	expect(t, "judge guess stare", misuse, "a guess and an answer")
	expect(t, "judge guess stare cam3l", misuse, "not five letters")
	expect(t, "solve fives CAMEL --json", done, `"guesses":["trace",`, `"camel"]`)
	expect(t, "solve fives xxxxx", misuse, "XXXXX is not in the dictionary")
	expect(t, "judge guess --blind mono moon --json", done, `"marks":"yyyy"`)
	expect(t, "judge guess stare banana", misuse, "not 6 letters")
	expect(t, "solve fives --rotating cats --json", done, `"cats"]`)
	expect(t, "solve fives elephant", misuse, "no game of 8 letters")
	expect(t, "rate --blind camels", done, "attempts expected")
	expect(t, "rate jolly", done, "tier 5 of 5: Fiendish")
	expect(t, "rate train --json", done, `"difficulty":3.`, `"tier":1`)
}

func TestRateGoesOnAfterABadLine(t *testing.T) {
	got := run(t, "é1é\r\nyenta\n", "rate", "--json", "-")
	if lines := strings.Split(got.out, "\n"); got.status != failed || !strings.Contains(lines[0], "error") || !strings.Contains(lines[1], "tier") {
		t.Errorf("got %+v", got)
	}
}

func TestSolveTreeWritesItsTreeAndNamesABadList(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"words.txt": "BATCH\ncatch\nhatch\n", "bad.txt": "batch\ncat\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const solve = "solve tree --answers words.txt --guesses "
	expect(t, solve+"words.txt --opener BATCH --out tree.txt --json", done, `"total":6,"worst":3,"exact":true`)
	if tree, err := os.ReadFile("tree.txt"); err != nil || !strings.Contains(string(tree), "-gggg hatch*") {
		t.Errorf("the tree is %q, %v", tree, err)
	}
	expect(t, solve+"bad.txt", failed, "bad.txt: “cat”, on line 2")
	expect(t, solve+"none.txt", failed, "none.txt")
	expect(t, solve+"words.txt --opener bat", misuse, "“bat” is not five letters")
	expect(t, solve+"words.txt --out "+filepath.Join("nowhere", "tree.txt"), failed, "nowhere")
}
