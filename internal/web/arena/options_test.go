package arena_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
)

func TestRuleOptionsReachEveryUnratedMatchAndAreRemembered(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	want := match.Variations{Seconds: 60, Large: round.Awkward, Junior: true}
	form := url.Values{"seconds": {"60"}, "large": {"awkward"}, "junior": {"on"}, "format": {"classic"}, "order": {""}, "level": {"easy"}}
	for _, path := range []string{"/arena", "/arena/two", "/arena/practice"} {
		b := site.Browser()
		b.Post(path, form)
		b.Post("/arena", nil) // Home's one button
		if page := b.Post(path, url.Values{"seconds": {"31"}}); page.Status != http.StatusUnprocessableEntity {
			t.Errorf("%s answered %d to a clock of 31", path, page.Status)
		}
		b.Call(http.MethodPost, "/api/v1/matches", arenaapi.NewMatch{Level: "easy", Variations: want}, nil)
		var listed arenaapi.Matches
		if b.Call(http.MethodGet, "/api/v1/matches", nil, &listed); len(listed.Matches) != 3 {
			t.Fatalf("%s made %+v", path, listed)
		}
		for _, m := range listed.Matches {
			if m.Options.Variations != want {
				t.Errorf("after %s, a match has %+v", path, m.Options)
			}
		}
	}

	form.Set("name", "Ada")
	site.Browser().Post("/lobby/challenge", form)
	board := site.Browser().Get("/lobby").Body
	for _, chip := range []string{"Classic, 9 rounds", "Junior", "60-second rounds", "With 12, 37, 62, 87"} {
		if !strings.Contains(board, `"chip">`+chip) {
			t.Errorf("the lobby does not show %q", chip)
		}
	}
}
