package arenadb_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

func TestEachRoundOfARatedMatchMovesItsOwnPool(t *testing.T) {
	db, unrated := storeOfPlayers(t, "z", "a"), arenatest.Rated
	unrated.Rated, unrated.Order = false, "LN"
	must.Succeed(t, arenatest.Solved(unrated, "pools", "z", "a").Store(t.Context(), db))
	must.Succeed(t, arenatest.Solved(arenatest.Rated, "pools", "z", "a").Store(t.Context(), db))

	won, err := ratingdb.New(db).Pools(t.Context(), "z")
	must.Succeed(t, err)
	lost, err := ratingdb.New(db).Pools(t.Context(), "a")
	if len(won) != 3 || len(lost) != 3 {
		t.Fatalf("got %+v and %+v: %v", won, lost, err)
	}
	for i, kind := range []string{"C", "L", "N"} {
		rounds := strings.Count(string(arenatest.Rated.Order), kind)
		if w := won[i]; w.Games != rounds || w.Rating <= rating.Start || w.Rating+lost[i].Rating != 2*rating.Start || len(w.History) != 2 {
			t.Errorf("after %d rounds of %s: %+v and %+v", rounds, kind, w, lost[i])
		}
	}
	var export bytes.Buffer
	if err := accountdb.New(db).ExportPlayer(t.Context(), "z", &export); err != nil || !strings.Contains(export.String(), "arena.numbers") {
		t.Errorf("the export lacks the pools: %v", err)
	}
}
