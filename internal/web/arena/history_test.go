package arena_test

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
)

var listedMatch = regexp.MustCompile(`<li><a href="(/arena/matches/\w+)"`)

func listedAt(b *apptest.Browser, path string) (screens []string) {
	for _, found := range listedMatch.FindAllStringSubmatch(b.Get(path).Body, -1) {
		screens = append(screens, found[1])
	}
	return screens
}

func TestTheHistoryReachesEveryMatchUnfinishedFirstAndResumePrefersARealOne(t *testing.T) {
	for _, local := range []bool{false, true} {
		b := apptest.Start(t, app.Config{Local: local}).Browser()
		paused := b.Post("/arena", nil).Path
		for range 20 {
			b.Post("/arena/practice", url.Values{"rounds": {"L"}})
		}
		lost := b.Post("/arena", url.Values{"format": {"custom"}, "order": {"C"}}).Path
		s := sit(t, b, lost)
		for s.view.Phase != match.Playing && s.view.Phase != match.Ready {
			s.read()
		}
		s.ask(`{"type":"resign"}`)
		practice := b.Post("/arena/practice", url.Values{"rounds": {"N"}}).Path

		if home := b.Get("/").Body; !strings.Contains(home, `href="`+paused+`">Resume match`) || !strings.Contains(home, "/arena/history") {
			t.Errorf("Home does not resume %s, or lead to the history", paused)
		}
		first, second := listedAt(b, "/arena/history"), listedAt(b, "/arena/history?page=2")
		if all := slices.Concat(first, second); len(first) != 20 || len(all) != 23 || all[22] != lost || !slices.Contains(all, paused) || !slices.Contains(first, practice) {
			t.Errorf("the pages hold %v and %v", first, second)
		}
		for query, want := range map[string][]string{
			"kind=computer": {paused, lost}, "kind=computer&result=unfinished": {paused}, "result=lost": {lost}, "kind=rated": nil,
			"page=999999999999999999999": second, "page=-1&kind=odd&result=x": first,
		} {
			if got := listedAt(b, "/arena/history?"+query); !slices.Equal(got, want) {
				t.Errorf("%s lists %v, want %v", query, got, want)
			}
		}
		if got := listedAt(b.Site.Browser(), "/arena/history"); got != nil {
			t.Errorf("a visitor is shown %v", got)
		}
	}
}
