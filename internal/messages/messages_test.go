package messages

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// forms returns a message's text, or each of its plural forms.
func forms(raw json.RawMessage) []string {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		return []string{text}
	}
	var plural map[string]string
	if json.Unmarshal(raw, &plural) != nil || plural["other"] == "" {
		return nil
	}
	return slices.Collect(maps.Values(plural))
}

func TestMessagesUseOnlyPlainSubstitutions(t *testing.T) {
	for id, raw := range English().raw {
		if len(forms(raw)) == 0 {
			t.Errorf("%s is neither text nor plural forms", id)
		}
		for _, text := range forms(raw) {
			if rest := placeholder.ReplaceAllString(text, "x"); rest == "" || strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
				t.Errorf("%s: %q", id, text)
			}
		}
	}
}

func TestNoMessageIsInTwoFiles(t *testing.T) {
	home := map[string]string{}
	names, _ := fs.Glob(files, "en/*.json")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		var messages map[string]any
		if err := json.Unmarshal(text, &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for id := range messages {
			if home[id] != "" {
				t.Errorf("%s is in %s and %s", id, home[id], name)
			}
			home[id] = name
		}
	}
}

func TestMessagesAreFilledIn(t *testing.T) {
	p := English()
	for _, c := range [][2]string{
		{p.T("ago.days", "count", 1), "1 day ago"},
		{p.T("ago.days", "count", 2), "2 days ago"},
		{p.T("site.title", "page", "<{{.page}}>"), "<{{.page}}> · Wordhall"},
		{p.T("no.such.id"), "no.such.id"},
		{p.Explain(fmt.Errorf("wrapped: %w", reason.New("pack.missing", "name", "club"))), "There is no pack called “club”."},
		{p.Explain(reason.New("rack.size", "limit", 9, "count", 1)), "A rack takes 1 to 9 letters, and this one has 1."},
		{p.Explain(errors.New("disk full")), "disk full"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestASubsetHoldsOnlyItsPrefixes(t *testing.T) {
	got := slices.Sorted(maps.Keys(English().Subset("ago.d", "site.name")))
	if !slices.Equal(got, []string{"ago.days", "site.name"}) {
		t.Errorf("got %q", got)
	}
}
