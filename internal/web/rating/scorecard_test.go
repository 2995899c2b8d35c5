package rating_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
)

func TestAProfileSumsUpTheDailyGamesWithoutTheirAnswers(t *testing.T) {
	c := openClub(t)
	m, today := c.join(map[string]any{"bio": "Hello."}), daily.Of(time.Now().UTC())
	if body := m.Get("/profile").Body; strings.Count(body, "No games finished yet.") != 2 {
		t.Error("a new profile does not have two empty sections")
	}

	var view fives.View
	m.Call("POST", "/api/v1/fives/games", fivesapi.Deal{Date: today.String()}, &view)
	game, err := fivesdb.New(c.db).FivesGame(t.Context(), m.id, view.ID)
	must.Succeed(c.t, err)
	m.Call("POST", "/api/v1/fives/games/"+view.ID+"/guesses", fivesapi.Guess{Attempt: 1, Word: game.Word}, &view)
	results := crypticapi.Results{Results: []crypticapi.Result{
		{Date: (today - 2).String(), Play: "a", OnDay: true},
		{Date: (today - 1).String(), Play: "b", OnDay: true, Solved: true, Hints: 3, Letters: 4},
		{Date: today.String(), Play: "c", OnDay: true, Solved: true},
	}}
	m.Call("POST", "/api/v1/cryptic/results", results, &results)

	body := m.Get("/profile").Body
	for _, want := range []string{
		"<dt>Won</dt><dd>1</dd>", "<dt>Longest streak</dt><dd>1</dd>", "Mind Reader", `href="/fives/statistics"`,
		"<dt>Solved</dt><dd>2</dd>", "<dt>Unaided</dt><dd>1</dd>", "<dt>Streak</dt><dd>2</dd>", `href="/cryptic#calendar"`,
	} {
		if !strings.Contains(body, want) {
			t.Errorf("the profile lacks %q", want)
		}
	}
	if strings.Contains(body, ">"+game.Word+"<") || strings.Contains(body, "Century") {
		t.Error("the profile shows the answer, or a badge that has not been earned")
	}
}

func TestAnotherPlayersDailyGamesAreShownOnlyBetweenFriendsWhoBothShare(t *testing.T) {
	c := openClub(t)
	join := func(share bool) member {
		m := c.join(map[string]any{"privacy": map[string]bool{"share_dailies": share}})
		m.Call("PATCH", "/api/v1/lobby", api.LobbyChange{Name: "Player"}, &api.LobbyState{})
		return m
	}
	owner, sharer, keeper, stranger := join(true), join(true), join(false), join(true)
	for _, friend := range []member{sharer, keeper} {
		owner.Post("/lobby/friends", url.Values{"player": {friend.id}})
		friend.Post("/lobby/friends", url.Values{"player": {owner.id}})
	}
	for name, tc := range map[string]struct {
		viewer, player member
		shown          bool
	}{
		"both share":          {sharer, owner, true},
		"the viewer does not": {keeper, owner, false},
		"the player does not": {owner, keeper, false},
		"they are strangers":  {stranger, owner, false},
	} {
		if shown := strings.Contains(tc.viewer.Get("/players/"+tc.player.id).Body, "Daily Cryptic"); shown != tc.shown {
			t.Errorf("%s: shown is %t", name, shown)
		}
	}
}
