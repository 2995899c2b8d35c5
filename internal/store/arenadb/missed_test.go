package arenadb_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/storetest"
	"github.com/wordhall/wordhall/internal/store/wordlistdb"
	"github.com/wordhall/wordhall/internal/wordlist"
)

func TestNinesAndConundrumsAreListedOnlyForWhoeverMissedThem(t *testing.T) {
	db := storetest.Open(t)
	for _, player := range []string{"finder", "misser"} {
		if err := arenatest.Enrol(t.Context(), db, player); err != nil {
			t.Fatal(err)
		}
	}
	hasNine := func(r *match.Round) bool { return r.Kind == letters.Code && len(r.Headline()) == 9 }
	var g *arenatest.Game
	for seed := 0; g == nil || !slices.ContainsFunc(g.Revealed(), hasNine); seed++ {
		g = arenatest.Solved(arenatest.Rated, play.Seed(fmt.Sprint(seed)), "finder", "misser")
	}
	if err := g.Store(t.Context(), db); err != nil {
		t.Fatal(err)
	}

	var want, got []string
	for _, r := range g.Revealed() {
		if r.Kind == conundrum.Code {
			want = append(want, fmt.Sprint(wordlist.MissedConundrum, r.Number, r.Headline(), g.ID))
		} else if hasNine(r) {
			for _, word := range r.Best.Words {
				want = append(want, fmt.Sprint(wordlist.MissedNine, r.Number, word, g.ID))
			}
		}
	}
	missed, err := wordlistdb.New(db).MetWords(t.Context(), "misser")
	for _, e := range missed {
		got = append(got, fmt.Sprint(e.Source, e.Number, e.Word, e.Ref))
	}
	slices.Sort(want)
	if slices.Sort(got); err != nil || !slices.Equal(got, want) {
		t.Errorf("the misser has %v, want %v: %v", got, want, err)
	}
	if found, err := wordlistdb.New(db).MetWords(t.Context(), "finder"); err != nil || len(found) > 0 {
		t.Errorf("the finder has %v: %v", found, err)
	}
}
