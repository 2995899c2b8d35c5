package arena_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

func download(t *testing.T, b *apptest.Browser, screen string) match.Log {
	t.Helper()
	log, err := match.ReadLog(strings.NewReader(b.Get(matchAPI(screen) + "/log").Body))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// resign ends a match, so as to read its log.
func resign(t *testing.T, b *apptest.Browser, screen string) match.Log {
	t.Helper()
	sit(t, b, screen).ask(`{"type":"resign"}`)
	return download(t, b, screen)
}

func TestARematchAndHomesButtonKeepTheOptionsButNotTheSeed(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	first := b.Post("/arena", url.Values{"level": {"hard"}, "format": {"custom"}, "order": {"n, l c"}, "clock": {"studio"}}).Path
	want, seeds := match.Rules{Order: "NLC", Clock: match.Studio, Spelling: lexicon.UK}, map[play.Seed]bool{}
	for _, screen := range []string{first, b.Post(first+"/rematch", nil).Path, b.Post("/arena", nil).Path} {
		log := resign(t, b, screen)
		if log.Rules != want || seeds[log.Seed] || !slices.Contains(log.Contestants, play.Contestant{Level: "hard"}) {
			t.Errorf("%s has %+v", screen, log.Setup)
		}
		seeds[log.Seed] = true
	}
}

func TestAMatchDoesNotClaimAPackThatIsGone(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	b.Post("/settings", url.Values{
		"pack": {"gone"}, "spelling": {"us"}, "avatar": {"moon"}, "colour": {"mint"}, "clock": {"0"}, "tiles": {"0"}, "results": {"0"},
	})
	if options := resign(t, b, b.Post("/arena", nil).Path).Rules; options.Pack != "" || options.Spelling != lexicon.US {
		t.Errorf("got %+v", options)
	}
}

func TestABadSetUpSaysWhyAndStartsNothing(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for _, c := range []struct{ path, form, text string }{
		{"/arena", "level=genius", "no level called “genius”"},
		{"/arena", "clock=sundial", "The clock starts with"},
		{"/arena", "format=custom&order=LLX", `value="LLX"`},
		{"/arena", "format=custom", "from 1 to 30 rounds"},
		{"/arena/practice", "rounds=Q", "is not a kind of round"},
	} {
		form, _ := url.ParseQuery(c.form)
		if page := b.Post(c.path, form); page.Status != http.StatusUnprocessableEntity || !strings.Contains(page.Body, c.text) {
			t.Errorf("%s: %d, and want %q", c.form, page.Status, c.text)
		}
	}
	if strings.Contains(b.Get("/").Body, "/arena/matches/") {
		t.Error("Home lists a match")
	}
}

func TestAMatchIsItsPlayersAloneAndItsLogWaitsForTheEnd(t *testing.T) {
	owner, screen := practise(t)
	if got := owner.Get(matchAPI(screen) + "/log").Status; got != http.StatusForbidden {
		t.Errorf("an unfinished log gives %d", got)
	}
	during := owner.Get(screen).Body
	if strings.Contains(during, string(resign(t, owner, screen).Seed)) {
		t.Error("the match screen holds the seed")
	}
	visitor, player := owner.Site.Browser(), owner.Site.Browser()
	player.Post("/arena", nil)
	for _, b := range []*apptest.Browser{visitor, player} {
		for _, page := range []apptest.Page{b.Get(screen), b.Get(matchAPI(screen) + "/log"), b.Post(screen+"/rematch", nil)} {
			if page.Status != http.StatusNotFound {
				t.Errorf("%s gives a stranger %d", page.Path, page.Status)
			}
		}
	}
}

func TestAFinishedMatchIsReviewedListedAndReplaysFromItsLog(t *testing.T) {
	b := apptest.Start(t, app.Config{TestPace: 500}).Browser()
	screen := b.Post("/arena", url.Values{"level": {"hard"}, "format": {"quick"}}).Path
	s := sit(t, b, screen)
	for left := 0; s.view.Result == nil; s.read() {
		if round := s.view.Round.Number; s.view.Phase == match.Revealing && round > left {
			s.write(fmt.Sprintf(`{"type":"next","round":%d}`, round))
			left = round
		}
	}
	log := download(t, b, screen)
	m, err := match.Restore(log.Setup, match.Kit{}, log.Events)
	if err != nil || !slices.Equal(m.Scores(), s.view.Scores) || len(m.Revealed()) < 5 {
		t.Fatalf("the log does not replay to %v: %v", s.view.Scores, err)
	}
	review := b.Get(screen).Body
	for _, r := range m.Revealed() {
		if !strings.Contains(review, ">"+r.Headline()+"<") {
			t.Errorf("the review lacks round %d, %s", r.Number, r.Headline())
		}
	}
	if score := fmt.Sprintf("0–%d", m.Scores()[s.view.Seat.Other()]); !strings.Contains(b.Get("/").Body, score) {
		t.Errorf("Home does not list the score %s", score)
	}
}
