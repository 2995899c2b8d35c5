package interlude_test

import (
	"context"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/glossary/glossarytest"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// diary lists what each player has met of each kind, in order.
type diary map[[2]string][]string

func (d diary) Seen(_ context.Context, player, kind string) (map[string]int64, error) {
	seen := map[string]int64{}
	for i, item := range d[[2]string{player, kind}] {
		seen[item] = int64(i + 1)
	}
	return seen, nil
}

func (d diary) MarkSeen(_ context.Context, player, kind, item string) error {
	d[[2]string{player, kind}] = append(d[[2]string{player, kind}], item)
	return nil
}

func pack(rows ...lexicon.Row) *lexicon.Lexicon { return (&lexicon.Pack{Rows: rows}).Lexicon() }

func TestEveryTeaserComesOnceAndThenTheOldestFirst(t *testing.T) {
	programme, all := interlude.New(diary{}), len(teaser.All())
	var dealt []string
	for range 2 * all {
		next, _ := programme.Teaser(t.Context(), "p1")
		dealt = append(dealt, next.Answer)
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(dealt[:all]))); len(distinct) != all {
		t.Errorf("the first %d teasers held only %d different ones", all, len(distinct))
	}
	if !slices.Equal(dealt[:all], dealt[all:]) {
		t.Error("the second time round came in another order")
	}
}

func TestOriginsComeFromAPackThatHasThemAndOtherwiseTheGlossary(t *testing.T) {
	programme := interlude.New(diary{})
	storied := pack(lexicon.Row{Word: "tea", Origin: "From Min Chinese."}, lexicon.Row{Word: "pot"}, lexicon.Row{Word: "anal", Origin: "Coarse."})
	for range 3 {
		if card, err := programme.Origin(t.Context(), "p1", storied); card.Word != "tea" || card.Origin.Note != "From Min Chinese." {
			t.Errorf("got %+v: %v", card, err)
		}
	}
	card, err := programme.Origin(t.Context(), "p1", pack(lexicon.Row{Word: "zzyzx"}))
	if _, found := glossary.Lookup(card.Word); !found {
		t.Errorf("got %+v: %v", card, err)
	}
}

func TestAPacksDefinitionComesBeforeTheGlossarys(t *testing.T) {
	cards := glossarytest.Cards()
	words := pack(lexicon.Row{Word: cards[0].Word, Definition: "Ours."})
	for word, want := range map[string]string{cards[0].Word: "Ours.", cards[1].Word: cards[1].Definition, "zzyzx": ""} {
		if got := interlude.Explain(words, word).Text; got != want {
			t.Errorf("%s means %q, want %q", word, got, want)
		}
	}
}
