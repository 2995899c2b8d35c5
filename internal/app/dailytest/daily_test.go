package dailytest

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
)

func TestADayHasOneTryAndTheSameDealsOnAServerAndInTheApp(t *testing.T) {
	for _, config := range []app.Config{{}, {Local: true}} {
		b := apptest.Start(t, config).Browser()
		id := begin(b)
		s := sit(t, b, id)
		if rack := s.latest.View.Round.Rack; rack != "idesdksra" {
			t.Errorf("the first rack is %q", rack)
		}
		if export := b.Get("/api/v1/me/export"); !strings.Contains(export.Body, id) || strings.Contains(export.Body, "believing") {
			t.Errorf("an export must have the match, and not the conundrum to come: %d %.200s", export.Status, export.Body)
		}
		s.finish(firstWord)
		if got := standing(b, firstDay); got.State != "finished" || got.Score != 6 || got.Most < 41 || !got.Estimated || got.Streak != 0 {
			t.Errorf("the standing is %+v", got)
		}
		if again := begin(b); again != id {
			t.Errorf("asking again gave %q, want %q", again, id)
		}
		expectPage(t, b.Post("/arena/matches/"+id+"/rematch", nil), http.StatusNotFound, "notice-page")
		expectPage(t, b.Post("/arena/daily", url.Values{"date": {firstDay}}), http.StatusOK, "Daily Arena No. 1 · 6/", "🟨⬛⬛⬛⬛", "Estimated")
	}
}

func TestARestartGivesNoTimeBack(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	b := site.Browser()
	id := begin(b)
	first := sit(t, b, id)
	begun := time.Now()
	first.play(match.Move{Type: match.Draft, Lines: []string{firstWord}})
	_ = first.socket.CloseNow()
	site.Stop()

	b.Site = apptest.Start(t, app.Config{DataDir: site.DataDir})
	gone := time.Since(begun)
	back := sit(t, b, id).latest
	if view := back.View; int64(back.Now) < gone.Milliseconds()-1 || view.Paused != "" || view.Phase == match.Playing && view.Entry.Lines[0].Text != firstWord {
		t.Errorf("after %v the round is at %d ms: %+v", gone, back.Now, view)
	}
}

func TestADateWithNoDailyArenaIsRefusedWithAnotherGame(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for date, cause := range map[string]string{time.Now().AddDate(0, 0, 3).Format(time.DateOnly): "has not come yet", "2026-11-30": "The first Daily Arena"} {
		expectPage(t, b.Get("/arena/daily/"+date), http.StatusNotFound, cause, "Play today’s Daily Arena")
		expectPage(t, b.Call(http.MethodPost, "/api/v1/matches", map[string]string{"daily": date}, nil), http.StatusNotFound, cause)
	}
	expectPage(t, b.Get("/arena/daily/soon"), http.StatusUnprocessableEntity, "is not a date", "Play today’s Daily Arena")
}
