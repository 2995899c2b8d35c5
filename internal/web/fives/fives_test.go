package fives_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/glossary/glossarytest"
	"github.com/wordhall/wordhall/internal/messages"
)

const root = "/api/v1/fives"

// misses are legal guesses that are never the answer.
var misses = strings.Fields("books lamps ducks wings trees hives")

func deal(b *apptest.Browser, day daily.Day) (v fives.View) {
	b.Call(http.MethodPost, root+"/games", fivesapi.Deal{Date: day.String()}, &v)
	return v
}

func guess(b *apptest.Browser, v *fives.View, word string) apptest.Page {
	return b.Call(http.MethodPost, root+"/games/"+v.ID+"/guesses", fivesapi.Guess{Attempt: len(v.Rows) + 1, Word: word}, v)
}

func TestNoResponseHoldsTheAnswerBeforeTheGameEnds(t *testing.T) {
	const day daily.Day = 21
	b := apptest.Start(t, app.Config{}).Browser()
	v := deal(b, day)
	game, date := root+"/games/"+v.ID, "?date="+day.String()
	var seen []apptest.Page
	for _, miss := range misses {
		seen = append(seen, b.Call(http.MethodPost, root+"/games", fivesapi.Deal{Date: day.String()}, nil), guess(b, &v, "xxxxx"))
		for _, path := range []string{
			"/", "/fives" + date, "/fives/games/" + v.ID, "/fives/archive", game, game + "/result", game + "/analysis",
			root + "/days", root + "/day" + date, root + "/statistics" + date, root + "/standings" + date,
		} {
			seen = append(seen, b.Get(path))
		}
		seen = append(seen, guess(b, &v, miss))
	}
	if v.State != fives.Lost || len(v.Answer) != 5 {
		t.Fatalf("the game ended as %+v", v)
	}
	for _, page := range seen[:len(seen)-1] {
		if strings.Contains(strings.ToLower(page.Body), v.Answer) {
			t.Errorf("%s gave away %s: %s", page.Path, v.Answer, page.Body)
		}
	}
}

func TestNoResponseHoldsThePlayersSkill(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	v := deal(b, daily.First)
	for _, miss := range misses {
		guess(b, &v, miss)
	}
	for _, path := range []string{"/games/" + v.ID, "/games/" + v.ID + "/result", "/statistics?date=2026-12-01", "/standings?date=2026-12-01"} {
		if page := b.Get(root + path); page.Status != http.StatusOK || strings.Contains(strings.ToLower(page.Body), `"skill`) {
			t.Errorf("%s answered %d %s", path, page.Status, page.Body)
		}
	}
}

func TestAGameAndItsSettingsSurviveARestart(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	b, today := site.Browser(), daily.Of(time.Now())
	b.Call(http.MethodPut, root+"/settings", account.Fives{Hard: true}, nil)
	v := deal(b, today)
	guess(b, &v, "books")
	site.Stop()
	b.Site = apptest.Start(t, app.Config{DataDir: site.DataDir})

	if again := deal(b, today); again.ID != v.ID || len(again.Rows) != 1 || !again.Hard || again.Kind != fives.Daily {
		t.Errorf("got %+v", again)
	}
	var settings account.Fives
	b.Call(http.MethodPut, root+"/settings", json.RawMessage(`{"cover_hints": true}`), &settings)
	if !settings.Hard || !settings.CoverHints {
		t.Errorf("got %+v", settings)
	}
}

func TestBadRequestsAreRefusedInWords(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	guesses := "/games/" + deal(b, daily.First).ID + "/guesses"
	for _, tc := range []struct{ path, body, code string }{
		{"/games", `{"date": "soon"}`, "day.format"},
		{"/games", `{"date": "2026-11-30"}`, "fives.early"},
		{"/games", `{"date": "9999-12-31"}`, "fives.future"},
		{"/games", `{"date": "2026-12-01", "after_play": true}`, "fives.not-today"},
		{"/games", `{"length": 8}`, "fives.no-length"},
		{"/games", `{"mode": "upside-down"}`, "fives.no-mode"},
		{guesses, `{"attempt": 1, "word": "camels"}`, "fives.letters"},
		{"/computer", `{"length": 4, "rows": [{"guess": "trace", "marks": "-----"}]}`, "fives.rows"},
		{"/computer", `{"length": 4, "rows": [{"guess": "tree", "marks": "-----"}]}`, "marks.unreadable"},
		{"/games/none/guesses", `{"attempt": 1, "word": "books"}`, "fives.game.missing"},
		{guesses, `{"word": "books"}`, "fives.attempt"},
		{guesses, `{"attempt": 2, "word": "books"}`, "fives.attempt"},
		{guesses, `{"attempt": 1, "word": "b00ks"}`, "fives.letters"},
		{guesses, `[]`, "request.malformed"},
		{"/computer", `{"rows": [{"guess": "tré", "marks": "-----"}]}`, "fives.rows"},
		{"/computer", `{"rows": [{"guess": "trace", "marks": "red"}]}`, "marks.unreadable"},
	} {
		var failure api.Failure
		page := b.Call(http.MethodPost, root+tc.path, json.RawMessage(tc.body), &failure)
		if page.Status/100 != 4 || failure.Reason.Code != tc.code || strings.HasPrefix(failure.Error, "reason.") {
			t.Errorf("%s %s answered %d %s", tc.path, tc.body, page.Status, page.Body)
		}
	}
}

func TestEveryHintCanBeWorded(t *testing.T) {
	for _, card := range glossarytest.Cards() {
		for _, id := range []string{"card.pos." + card.POS, "fives.theme." + card.Theme} {
			if messages.English().T(id) == id {
				t.Errorf("%s has no message %s", card.Word, id)
			}
		}
	}
}
