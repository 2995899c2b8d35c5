package uplink_test

import (
	"crypto/rand"
	"net/url"
	"reflect"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/must"
)

var day = daily.First.String()

// playFives makes the same six guesses on the first day's word, and returns the path of the result.
func playFives(b *apptest.Browser) string {
	var game fives.View
	b.Call("POST", "/api/v1/fives/games", fivesapi.Deal{Date: day}, &game)
	path := "/api/v1/fives/games/" + game.ID
	for i, word := range []string{"fuzzy", "jumpy", "vixen", "waltz", "quack", "glyph"} {
		b.Call("POST", path+"/guesses", fivesapi.Guess{Attempt: i + 1, Word: word}, nil)
	}
	return path + "/result"
}

func solveCryptic(b *apptest.Browser, hints int) {
	result := crypticapi.Result{Date: day, Play: rand.Text(), Solved: true, Hints: hints}
	b.Call("POST", "/api/v1/cryptic/results", crypticapi.Results{Results: []crypticapi.Result{result}}, nil)
}

func TestOfflineResultsArriveOnceAndArePlacedButNotCounted(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	var other *apptest.Browser
	var othersResult string
	for i := range 20 {
		other = server.Browser()
		othersResult = playFives(other)
		solveCryptic(other, i%4)
	}
	line := lineTo(t, server)
	owner := guestAt(t, line.url)
	account := server.Browser()
	code := find(t, owner.Post("/online/transfer/make", nil).Body, `Your transfer code is (.*?)\.`)
	account.Post("/sign-in/transfer", url.Values{"code": {code}})

	figures := func(b *apptest.Browser, path string) (fives.Crowd, crypticapi.Standing) {
		var result fives.Result
		var standing crypticapi.Standing
		b.Call("GET", path, nil, &result)
		b.Call("GET", "/api/v1/cryptic/standings/"+day, nil, &standing)
		return result.Crowd, standing
	}
	line.cut.Store(true)
	ownResult := playFives(owner)
	solveCryptic(owner, 0)
	if crowd, standing := figures(owner, ownResult); !crowd.Estimated || standing.Players != 1 {
		t.Errorf("offline, the figures are %+v and %+v", crowd, standing)
	}

	owner.Site.Stop()
	line.cut.Store(false)
	owner.Site = startApp(t, owner.Site.DataDir)
	var clues crypticapi.Results
	must.Eventually(t, "the results", func() bool {
		account.Call("GET", "/api/v1/cryptic/results", nil, &clues)
		return len(clues.Results) > 0
	})
	wantCrowd := fives.Crowd{Shares: []float64{0, 0, 0, 0, 0, 0, 1}, Band: 6, Percentile: 50}
	for _, cut := range []bool{false, true} {
		line.cut.Store(cut)
		crowd, standing := figures(owner, ownResult)
		if !reflect.DeepEqual(crowd, wantCrowd) || standing != (crypticapi.Standing{Players: 20, Solvers: 20, Ahead: 75}) {
			t.Errorf("with the line cut %t, the figures are %+v and %+v", cut, crowd, standing)
		}
	}

	var days fivesapi.Days
	account.Call("GET", "/api/v1/fives/days", nil, &days)
	account.Call("GET", "/api/v1/cryptic/results", nil, &clues)
	if len(days.Days) != 1 || days.Days[0].State != fives.Lost || len(clues.Results) != 1 {
		t.Errorf("the server has %+v and %+v", days, clues)
	}
	if _, standing := figures(other, othersResult); standing.Players != 20 {
		t.Errorf("another player sees %+v", standing)
	}
}

func TestOfflineGamesNeverMakeACrowd(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	game := fives.OfflineGame{Day: daily.First, Guesses: []string{"fuzzy", "jumpy", "vixen", "waltz", "quack", "glyph"}}
	var crowd fives.Crowd
	for range 21 {
		server.Browser().Call("PUT", "/api/v1/fives/offline", game, &crowd)
	}
	if !crowd.Estimated {
		t.Errorf("the crowd is %+v", crowd)
	}
	game.Guesses = game.Guesses[:2]
	wantText(t, server.Browser().Call("PUT", "/api/v1/fives/offline", game, nil), "fives.offline")
}
