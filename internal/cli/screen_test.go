package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

const controls = "\x1b[2J\u009b\a\u202e"

func TestControlCharactersFromAnyInputAreShownAsText(t *testing.T) {
	text, _ := json.Marshal(controls + "x")
	inFolder(t, map[string]string{
		"clue.jsonl": `{"clue": "Preserve queue", "answer": "JAM", "def": ["Preserve", ` + string(text) + `]}`,
		"pack.csv":   "word,count\ncat,1" + controls,
	})
	for _, args := range [][]string{
		{"clues", "check", "clue.jsonl"}, {"clues", "import", "clue.jsonl"}, {"packs", "add", "pack.csv"},
		{"packs", "remove", controls}, {"replay", controls}, {"--" + controls},
	} {
		for _, form := range []string{"--json=false", "--json"} {
			got := run(t, "", append(args, form)...)
			if all := got.out + got.errs; strings.ContainsAny(all, "\x1b\u009b\a\u202e") || !strings.Contains(all, `\u001b[2J\u009b`) {
				t.Errorf("%q %s printed %q", args, form, all)
			}
		}
	}
}

func TestTheLogKeepsItsValuesWithoutTheirControlCharacters(t *testing.T) {
	var log strings.Builder
	c := &console{globals: globals{JSON: true}, errs: screen{&log}}
	c.logger().Info("a player", "name", controls)
	var entry struct{ Name string }
	if err := json.Unmarshal([]byte(log.String()), &entry); err != nil || entry.Name != controls || strings.ContainsAny(log.String(), "\u009b\u202e") {
		t.Errorf("got %q, %v", log.String(), err)
	}
}

func TestOnlyTheProgramsOwnColoursReachTheTerminal(t *testing.T) {
	var got strings.Builder
	if _, err := (screen{&got}).Write([]byte(inColour(red, "\x1b[8m"))); err != nil || got.String() != "\x1b[1;31m\\u001b[8m\x1b[0m" {
		t.Errorf("got %q, %v", got.String(), err)
	}
}
