package crash_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/web/page"
)

func faulty(rt *page.Router) {
	rt.Handle("GET /faulty/matches/{id}", func(*page.Visit) error { panic("the rack fell over") })
}

func stored(site *apptest.Site, folder string) []crash.Report {
	return (&crash.Folder{Path: filepath.Join(site.DataDir, folder)}).List()
}

func agree(b *apptest.Browser) {
	b.Post("/settings", url.Values{
		"telemetry": {"on"}, "avatar": {"star"}, "colour": {"sky"}, "spelling": {"uk"}, "clock": {"0"}, "tiles": {"0"}, "results": {"0"},
	})
}

func failScript(b *apptest.Browser, matchID string) int {
	return b.Call(http.MethodPost, "/api/v1/crashes/script", api.ScriptError{Detail: "TypeError: no tile", Match: matchID}, nil).Status
}

func TestAPanicIsOfferedAtTheNextStartUntilItIsDismissed(t *testing.T) {
	site := apptest.Start(t, app.Config{Local: true, MoreRoutes: faulty})
	b := site.Browser()
	id := path.Base(b.Post("/arena", nil).Path)
	if got := b.Get("/faulty/matches/" + id); got.Status != http.StatusInternalServerError || strings.Contains(got.Body, "fell over") {
		t.Errorf("the panic was answered %d: %s", got.Status, got.Body)
	}
	site.Stop()
	b.Site = apptest.Start(t, app.Config{Local: true, DataDir: site.DataDir})

	report := stored(site, "crashes")[0]
	if !strings.Contains(b.Get("/").Body, "wrote a report") || !strings.Contains(b.Get("/crashes").Body, "the rack fell over") {
		t.Error("the report is not on offer")
	}
	saved := b.Get("/crashes/" + report.ID())
	want := "Route:   GET /faulty/matches/{id}\nMatch:   " + id + "\nSeed:    " + report.Matches[0].Seed
	if !strings.Contains(saved.Body, want) || report.Matches[0].Seed == "" || !strings.HasPrefix(saved.Header.Get("Content-Disposition"), "attachment") {
		t.Errorf("saved as %v:\n%s", saved.Header, saved.Body)
	}
	if home := b.Post("/crashes/dismiss", nil); strings.Contains(home.Body, "wrote a report") || stored(site, "crashes") != nil {
		t.Error("the report outlived its dismissal")
	}
}

func TestTheSeedOfAMatchBetweenPeopleIsHeldBackUntilItEnds(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	site := apptest.Start(t, app.Config{Local: true, ChosenServer: func() string { return server.URL }})
	b := site.Browser()
	agree(b)
	db, err := app.OpenStore(t.Context(), site.DataDir, site.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	options := match.Rules{Order: match.Quick, Clock: match.FirstTile, Spelling: lexicon.UK}
	host, _, _ := account.NewRegister(accountdb.New(db)).Enrol(t.Context(), netip.IPv6Loopback(), "")
	guest, _, _ := account.NewRegister(accountdb.New(db)).Enrol(t.Context(), netip.IPv6Loopback(), "")
	setup, _ := match.NewSetup(options, "acorn", play.Contestant{Player: host.ID}, play.Contestant{Player: guest.ID})
	if err := matchdb.New(db).CreateMatch(t.Context(), "m1", arena.Stored(setup)); err != nil {
		t.Fatal(err)
	}
	failScript(b, "m1")
	saved := "/crashes/" + stored(site, "crashes")[0].ID()
	b.Post("/crashes/send", nil)
	if strings.Contains(b.Get("/crashes").Body+b.Get(saved).Body, "acorn") || stored(server, "crashes/received") != nil {
		t.Fatal("the seed got out during the match")
	}

	m, _ := match.Restore(setup, match.Kit{}, nil)
	events, why := m.Play(match.Champion, match.Move{Type: match.Resign}, 0)
	if why != nil || arenadb.New(db).Record(t.Context(), arenatest.Change("m1", m, events)) != nil {
		t.Fatal("the match did not end:", why)
	}
	if !strings.Contains(b.Get(saved).Body, "acorn") {
		t.Error("the report is still held back")
	}
}

func TestAReportLeavesOnlyWithConsentAndOnlyForTheChosenServer(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	site := apptest.Start(t, app.Config{Local: true, ChosenServer: func() string { return server.URL }})
	b := site.Browser()
	failScript(b, "")
	if got := b.Post("/crashes/send", nil); !strings.Contains(got.Body, "switched off") || stored(server, "crashes/received") != nil {
		t.Fatalf("sending without consent answered %d", got.Status)
	}
	agree(b)
	b.Post("/crashes/send", nil)
	if got, own := stored(server, "crashes/received"), stored(site, "crashes")[0]; len(got) != 1 || got[0].Text() != own.Text() || !own.Sent {
		t.Errorf("the server has %+v, and the app %+v", got, own)
	}
}

func TestAReportThatCannotBeSentIsKept(t *testing.T) {
	stopped := apptest.Start(t, app.Config{})
	stopped.Stop()
	for server, want := range map[string]string{"": "No server has been chosen", stopped.URL: "did not take the report"} {
		site := apptest.Start(t, app.Config{Local: true, ChosenServer: func() string { return server }})
		b := site.Browser()
		agree(b)
		failScript(b, "")
		if got := b.Post("/crashes/send", nil); !strings.Contains(got.Body, want) || stored(site, "crashes")[0].Sent {
			t.Errorf("sending to %q answered %s", server, got.Body)
		}
	}
}

func TestASharedServerShowsItsReportsToNobody(t *testing.T) {
	site := apptest.Start(t, app.Config{MoreRoutes: faulty})
	b := site.Browser()
	b.Get("/faulty/matches/none")
	for _, got := range []apptest.Page{b.Get("/crashes"), b.Get("/crashes/" + stored(site, "crashes")[0].ID()), b.Post("/crashes/dismiss", nil)} {
		if got.Status != http.StatusForbidden {
			t.Errorf("%s answered %d", got.Path, got.Status)
		}
	}
	if strings.Contains(b.Get("/").Body, "crash") {
		t.Error("Home speaks of crashes")
	}
}

func TestAVisitorsScriptErrorsAreTakenOnlyWithConsent(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	b := site.Browser()
	if failScript(b, "") == http.StatusOK {
		t.Error("taken without consent")
	}
	agree(b)
	if failScript(b, ""); !strings.Contains(b.Get("/").Body, "crash/listen.js") || len(stored(site, "crashes/received")) != 1 {
		t.Error("not taken with consent")
	}
}

func TestAServerTakesOnlySoManyReportsAndKeepsThemApartFromItsOwn(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	b := site.Browser()
	post := func(r crash.Report) int { return b.Call(http.MethodPost, "/api/v1/crashes", r, nil).Status }
	if empty, huge := post(crash.Report{}), post(crash.Report{Kind: crash.Panic, Detail: strings.Repeat("x", 70_000)}); empty != 422 || huge != 413 {
		t.Errorf("an empty report got %d, and a huge one %d", empty, huge)
	}
	taken := 0
	for taken < crash.MaxReports && post(crash.Report{Kind: crash.Panic, Detail: fmt.Sprint(taken)}) != http.StatusTooManyRequests {
		taken++
	}
	if taken < 19 || taken == crash.MaxReports || len(stored(site, "crashes/received")) != taken || stored(site, "crashes") != nil {
		t.Errorf("%d were taken, and %d kept", taken, len(stored(site, "crashes/received")))
	}
}
