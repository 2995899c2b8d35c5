package arena

import (
	"context"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/web/page"
)

// finishedHere is an archive of finished matches, newest first.
type finishedHere struct {
	Archive
	all []arena.Listing
}

func (f finishedHere) FinishedMatches(_ context.Context, _ string, _ arena.Filter, skip, limit int) ([]arena.Listing, error) {
	return f.all[skip:min(skip+limit, len(f.all))], nil
}

func TestEveryStretchOfAHistoryHasMatchesFromElsewhereInTheirPlaces(t *testing.T) {
	var archive finishedHere
	found := findings{unfinished: []listed{{Listing: arena.Listing{ID: "unfinished"}}}}
	want := slices.Clone(found.unfinished)
	for age, place := range "eehhhhehhhhhhhehhhhe" {
		l := listed{Listing: arena.Listing{ID: strconv.Itoa(age), Created: time.Unix(int64(-age), 0)}}
		if want = append(want, l); place == 'h' {
			archive.all = append(archive.all, l.Listing)
		} else {
			found.finishedElsewhere = append(found.finishedElsewhere, l)
		}
	}
	v := &page.Visit{R: httptest.NewRequestWithContext(t.Context(), http.MethodGet, historyPath, nil)}
	for from := range want {
		to := min(from+3, len(want))
		if got, err := (Pages{Archive: archive}).stretch(v, found, from, to); err != nil || !reflect.DeepEqual(got, want[from:to]) {
			t.Errorf("from %d: got %v, want %v: %v", from, got, want[from:to], err)
		}
	}
}
