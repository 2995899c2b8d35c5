package race_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play/live"
)

// None of these can be a race's word, since none is in the bank.
var (
	anns = []string{"foxed", "glyph", "vexed", "nymph", "quays", "zebus"}
	bos  = []string{"jumpy", "waxed"}
)

// racer is a browser with a seat, and everything that it has been sent.
type racer struct {
	*apptest.Browser
	t      *testing.T
	socket *websocket.Conn
	view   race.View
	heard  string
}

func (r *racer) join(id string) {
	socket, _, err := websocket.Dial(r.t.Context(), r.Site.URL+"/api/v1/matches/"+id+"/socket", &websocket.DialOptions{HTTPClient: r.Client}) //nolint:bodyclose // Dial closes it
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _ = socket.CloseNow() })
	r.socket, r.view = socket, race.View{}
}

func (r *racer) until(done func(race.View) bool) {
	r.t.Helper()
	for !done(r.view) {
		var u live.Update
		if err := wsjson.Read(r.t.Context(), r.socket, &u); err != nil || u.Reason != nil {
			r.t.Fatal(err, u.Reason)
		}
		if r.heard += string(u.View); u.View != nil {
			r.view = race.View{}
			_ = json.Unmarshal(u.View, &r.view)
		}
	}
}

func (r *racer) send(move race.Move) {
	r.t.Helper()
	r.until(func(v race.View) bool { return v.Writing && !v.Paused })
	if err := wsjson.Write(r.t.Context(), r.socket, move); err != nil {
		r.t.Fatal(err)
	}
}

func (r *racer) guess(words ...string) {
	r.t.Helper()
	for _, word := range words {
		r.until(func(v race.View) bool { return v.Writing })
		attempt := len(r.view.Rows) + 1
		r.send(race.Move{Type: race.Guess, Text: word, Attempt: attempt})
		r.until(func(v race.View) bool { return len(v.Rows) == attempt })
	}
}

func over(v race.View) bool { return v.Result != nil }

// knows is all that the racer can get of a race: from its socket, its pages, its log and their export.
func (r *racer) knows(id string) string {
	all := r.heard + r.Get("/api/v1/matches/"+id+"/log").Body + r.Get("/api/v1/lobby/matches/"+id).Body
	if early := r.Get("/api/v1/races/" + id + "/analysis"); (early.Status == http.StatusOK) != over(r.view) {
		r.t.Errorf("the analysis answered %d %s", early.Status, early.Body)
	}
	export := r.Get("/api/v1/me/export")
	if export.Status != http.StatusOK || !strings.Contains(export.Body, id) {
		r.t.Fatalf("the export answered %d %s", export.Status, export.Body)
	}
	return all + export.Body + regexp.MustCompile(`(?s)<race-match.*</race-match>`).FindString(r.Get("/race/games/"+id).Body)
}

func wantNone(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		// The answer may by chance be a word that an export has for something else, such as an avatar.
		if regexp.MustCompile(`(word|guess)\\?": ?\\?"` + word).MatchString(text) {
			t.Errorf("%q was sent early, in %s", word, text)
		}
	}
}

func TestARatedRaceKeepsItsSecretsThroughARestartAndBecomesALink(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	ann, bo := &racer{Browser: site.Browser(), t: t}, &racer{Browser: site.Browser(), t: t}
	playNow := func(name string) url.Values {
		return url.Values{"game": {"race"}, "rated": {"usual"}, "audience": {"now"}, "name": {name}}
	}
	if waiting := ann.Post("/lobby/challenge", playNow("Ann")); !strings.Contains(waiting.Body, "Fives Race") {
		t.Fatalf("waiting at %s: %s", waiting.Path, waiting.Body)
	}
	screen := bo.Post("/lobby/challenge", playNow("Bo")).Path
	id := path.Base(screen)
	if screen != "/race/matches/"+id || !strings.Contains(ann.Get("/lobby/calls").Body, screen) || site.Browser().Get("/watch/"+id).Path != screen {
		t.Fatalf("the lobby did not lead everyone to the race, at %s", screen)
	}
	ann.join(id)
	bo.join(id)
	ann.guess(anns[:2]...)
	bo.guess(bos[0])

	site.Stop()
	site = apptest.Start(t, app.Config{DataDir: site.DataDir})
	for _, r := range []*racer{ann, bo} {
		r.Site = site
		r.join(id)
	}
	ann.guess(anns[2:]...)
	bo.guess(bos[1])
	if refused := ann.Post("/race/links", url.Values{"game": {id}}); refused.Status == http.StatusOK {
		t.Error("a link was made of a race in play")
	}
	annKnew, boKnew := ann.knows(id), bo.knows(id)
	bo.send(race.Move{Type: race.Resign})
	ann.until(over)
	word := ann.view.Round.Card.Word
	if !strings.Contains(ann.knows(id), bos[0]) {
		t.Error("the letters are still hidden after the end")
	}
	wantNone(t, annKnew, append(bos, word)...)
	wantNone(t, boKnew, append(anns, word)...)

	var won, lost race.Standing
	ann.Call(http.MethodGet, "/api/v1/races/standing", nil, &won)
	bo.Call(http.MethodGet, "/api/v1/races/standing", nil, &lost)
	if won.Races != 1 || won.Percentile <= 50 || lost.Percentile >= 50 || strings.Contains(ann.Get("/api/v1/profile").Body, "1520") {
		t.Errorf("the winner stands at %+v and the loser at %+v, or the profile has the number", won, lost)
	}

	link := ann.Post("/race/links", url.Values{"game": {id}}).Path
	cy := &racer{Browser: site.Browser(), t: t}
	if offer := cy.Get(link).Body; !strings.Contains(offer, `content="Ann challenges you to a race"`) || strings.Contains(offer, ">"+word+"<") {
		t.Errorf("the link shows %s", offer)
	}
	taken := cy.Post(link, nil).Path
	cy.join(path.Base(taken))
	cy.guess(bos[0])
	wantNone(t, cy.knows(path.Base(taken)), append(anns, word)...)
	cy.guess(word)
	cy.until(over)
	if cy.view.Result.Winner != 0 || cy.Post(link, nil).Path != taken || !strings.Contains(ann.Get(link).Body, "2/6") {
		t.Errorf("the taker's one try ended %+v, and its sender sees %s", cy.view.Result, ann.Get(link).Body)
	}
	if cy.Post(link+"/withdraw", nil).Status == http.StatusOK || ann.Post(link+"/withdraw", nil).Status != http.StatusOK || cy.Get(link).Status != http.StatusNotFound {
		t.Error("only its sender should have been able to withdraw the link")
	}
}
