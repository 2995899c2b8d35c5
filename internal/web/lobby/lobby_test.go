package lobby_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
)

// unworded finds a message's id, or a missing argument, where its text should be.
var unworded = regexp.MustCompile(`\b(lobby|watch|reason|format|clock|setup|spelling|region)\.[a-z][\w.-]*[<· ]|no value`)

func named(site *apptest.Site, name string) (*apptest.Browser, string) {
	b := site.Browser()
	var state api.LobbyState
	b.Call(http.MethodPatch, "/api/v1/lobby", api.LobbyChange{Name: name, ShareDailies: new(true)}, &state)
	return b, state.You.ID
}

func stateOf(b *apptest.Browser) (state api.LobbyState) {
	b.Call(http.MethodGet, "/api/v1/lobby", nil, &state)
	return state
}

func shows(t *testing.T, page apptest.Page, status int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if page.Status != status || !strings.Contains(page.Body, text) {
			t.Errorf("%s: %d, and want %d with %q", page.Path, page.Status, status, text)
		}
	}
	if fault := unworded.FindString(page.Body); fault != "" {
		t.Errorf("%s holds %q", page.Path, fault)
	}
}

func TestAVisitorSeesEveryTabWithoutBeingEnrolled(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for path, text := range map[string]string{
		"/lobby": "Nobody is waiting", "/lobby?band=1400-": "fits these filters", "/lobby/friends": "Get my code",
		"/lobby/create": "Who can join", "/lobby/join": "Match code", "/lobby/waiting": "no open challenge",
	} {
		shows(t, b.Get(path), http.StatusOK, text)
	}
	if id := stateOf(b).You.ID; id != "" {
		t.Errorf("the visitor became %q", id)
	}
	shows(t, b.Get("/lobby?band=high"), http.StatusUnprocessableEntity, "is not a rating")
	shows(t, b.Get("/lobby/create?to=nobody"), http.StatusNotFound, "no such player")
	shows(t, b.Get("/join/nothing"), http.StatusNotFound, "Nothing has that code")
}

func TestALinkShowsItsChallengeAndOnlyAPostJoins(t *testing.T) {
	site := apptest.Start(t, app.Config{PublicURL: &url.URL{Scheme: "http", Host: "words.example.org"}})
	host, _ := named(site, "<i>Host</i>")
	waiting := host.Post("/lobby/challenge", url.Values{"audience": {"code"}, "format": {"custom"}, "order": {"l n"}, "spelling": {"us"}, "clock": {"studio"}})
	link := "/join/" + stateOf(host).Challenge.Code
	shows(t, waiting, http.StatusOK, "http://words.example.org"+link, `class="qr"`, "Practise while you wait")

	guest := site.Browser()
	shows(t, guest.Get(strings.ToLower(link)), http.StatusOK, "&lt;i&gt;Host&lt;/i&gt; challenges you", "Custom, 2 rounds", "US spelling", "Clock after last tile")
	shows(t, guest.Post(link, nil), http.StatusUnprocessableEntity, `name="name"`, `action="`+link)
	if stateOf(host).Match != nil {
		t.Fatal("the match began early")
	}
	arrived := guest.Post(link, url.Values{"name": {"Guest"}})
	match := "/arena/matches/" + stateOf(host).Match.ID
	for _, page := range []apptest.Page{arrived, host.Get("/lobby/waiting"), host.Post("/lobby/challenge", nil), guest.Get(link)} {
		if page.Path != match {
			t.Errorf("at %s, and want %s", page.Path, match)
		}
	}
	shows(t, host.Get("/lobby"), http.StatusOK, "Your match with Guest is not over")
	shows(t, site.Browser().Get(link), http.StatusUnprocessableEntity, "is taken")
}

func TestTheSocketSaysWhenAChallengeIsAccepted(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	poster, _ := named(site, "Poster")
	poster.Call(http.MethodPut, "/api/v1/lobby/challenge", api.Terms{Region: "asia"}, nil)
	socket := dial(t, poster, "/lobby/socket")

	seeker, _ := named(site, "Seeker")
	var found api.Challenges
	var accepted api.LobbyState
	seeker.Call(http.MethodGet, "/api/v1/lobby/challenges?rated=false&region=asia&band=1500-1500", nil, &found)
	seeker.Call(http.MethodPost, "/api/v1/lobby/challenges/"+found.Challenges[0].ID+"/accept", nil, &accepted)
	update := await(t, socket, func(u api.LobbyUpdate) bool { return u.State != nil && u.State.Match != nil })
	if m := update.State.Match; m.ID != accepted.Match.ID || m.Opponent.Name != "Seeker" {
		t.Errorf("got %+v", m)
	}
}

func TestFriendsSeeEachOthersDailiesWithoutTheAnswers(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	a, idA := named(site, "A")
	b, idB := named(site, "B")
	shows(t, a.Post("/lobby/friends", url.Values{"player": {idB}}), http.StatusOK, "Request sent")
	shows(t, b.Post("/lobby/friends", url.Values{"player": {idA}}), http.StatusOK, "Challenge A")

	date := time.Now().UTC().Format(time.DateOnly)
	b.Call(http.MethodPost, "/api/v1/cryptic/results", crypticapi.Results{Results: []crypticapi.Result{{Date: date, Play: "p", Solved: true, Hints: 1, Letters: 2}}}, nil)
	var game struct{ ID string }
	b.Call(http.MethodPost, "/api/v1/fives/games", fivesapi.Deal{Date: date}, &game)
	for i, word := range []string{"abaci", "fjord", "glyph", "nymph", "waltz", "vixen"} {
		b.Call(http.MethodPost, "/api/v1/fives/games/"+game.ID+"/guesses", fivesapi.Guess{Attempt: i + 1, Word: word}, nil)
	}
	shows(t, a.Get("/lobby/friends?date="+date), http.StatusOK, "Cryptic with 3 hints or letters", "Fives not found")
	shows(t, a.Post("/lobby/blocks", url.Values{"player": {idB}}), http.StatusOK, "Unblock")
}
