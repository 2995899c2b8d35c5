package training_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/lexicon"
)

const home, session = "/arena/training", "/api/v1/training/session"

func expect(t *testing.T, page apptest.Page, status int, text string) {
	t.Helper()
	if page.Status != status || !strings.Contains(page.Body, text) {
		t.Errorf("%s gives %d, want %d and %q", page.Path, page.Status, status, text)
	}
}

func TestAVisitorWithNothingDueIsOfferedADrill(t *testing.T) {
	b := apptest.Start(t, app.Config{Local: true}).Browser()
	expect(t, b.Get("/arena"), http.StatusOK, home)
	expect(t, b.Get(home+"/session"), http.StatusOK, "Drill: ")
	expect(t, b.Get(home+"/progress"), http.StatusOK, "Your line starts with one match")
	expect(t, b.Get(session), http.StatusNotFound, "not begun any training")
	expect(t, b.Post(home, url.Values{"stem": {"zzzzzz"}}), http.StatusNotFound, "no such drill")
	expect(t, b.Post(home, url.Values{"idea": {"guess"}}), http.StatusNotFound, "no such drill")
	expect(t, b.Post(home, nil), http.StatusOK, "Nothing is due")
	if strings.Contains(b.Get("/").Body, home) {
		t.Error("Home calls for training when nothing is due")
	}
}

func TestAMoveMadeTwiceOrFromAStalePageIsMadeOnce(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	drill := url.Values{"stem": {training.Stems(lexicon.UK)[0].Word}}
	expect(t, b.Post(home, drill), http.StatusOK, "<training-session")
	var first, view training.View
	if page := b.Call(http.MethodGet, session, nil, &first); strings.Contains(page.Body, "answer") {
		t.Errorf("the answers show in %s", page.Body)
	}
	place := training.Place{Session: first.ID}
	long := b.Call(http.MethodPost, session+"/answer", training.Answer{Place: place, Text: strings.Repeat("a", 25)}, &struct{}{})
	expect(t, long, http.StatusUnprocessableEntity, "at most 24")
	for _, move := range []string{"/next", "/answer", "/answer", "/next", "/next", "/answer"} {
		b.Call(http.MethodPost, session+move, place, &view)
	}
	b.Post(home, drill)
	b.Call(http.MethodPost, session+"/answer", training.Place{Session: "earlier", At: 1}, &view)
	if view.ID != first.ID || view.At != 1 || view.Questions[0].Lesson.Days != 1 || view.Questions[1].Lesson != nil {
		t.Errorf("got %+v", view)
	}
	expect(t, b.Get(home), http.StatusOK, "Puzzle 2 of")
}
