package messages

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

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

func TestEveryMessageCanBeWorded(t *testing.T) {
	for _, l := range Languages {
		p := l.printer()
		for id := range p.raw {
			if p.T(id, "count", 2) == id {
				t.Errorf("%s has no words in %s", id, l.Name)
			}
		}
	}
}

func TestASubsetHoldsOnlyItsPrefixes(t *testing.T) {
	got := slices.Sorted(maps.Keys(English().Subset("ago.d", "site.name")))
	if !slices.Equal(got, []string{"ago.days", "site.name"}) {
		t.Errorf("got %q", got)
	}
}
