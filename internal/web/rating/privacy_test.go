package rating_test

import (
	"net/url"
	"regexp"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

func TestAPrivateRatingReachesNoStrangerByAnyPageOrRoute(t *testing.T) {
	c := openClub(t)
	hidden := c.join(map[string]any{"region": "oceania", "privacy": map[string]bool{"private": true, "unlisted": true}})
	other := c.join(nil)
	played := arenatest.Resigned(hidden.id, other.id)
	must.Succeed(c.t, played.Store(t.Context(), c.db))
	c.execute("UPDATE standings SET rating = 8642 WHERE player_id = $1", hidden.id)
	c.execute("UPDATE rating_changes SET rating_after = 8642 WHERE player_id = $1", hidden.id)
	c.execute("UPDATE players SET name = 'Somebody'")
	expectSecret := func(paths ...string) {
		t.Helper()
		for _, path := range paths {
			if page := other.Get(path); page.Status != 200 || secret.MatchString(page.Body) {
				t.Errorf("%s: %d, with %q", path, page.Status, secret.FindString(page.Body))
			}
		}
	}

	var state api.LobbyState
	hidden.Call("PUT", "/api/v1/lobby/challenge", api.Terms{}, &state)
	c.execute("UPDATE challenges SET expires_at = expires_at + 600000")
	expectText(t, other.Get("/lobby"), 200, state.Challenge.ID)
	expectSecret("/lobby", "/lobby/friends", "/lobby/create?to="+hidden.id, "/join/"+state.Challenge.Code, "/players/"+hidden.id, "/leaderboards",
		"/arena/matches/"+played.ID, "/api/v1/matches/"+played.ID+"/ratings", "/api/v1/lobby/challenges", "/api/v1/lobby/friends",
		"/api/v1/lobby/players/"+hidden.id, "/api/v1/lobby/codes/"+state.Challenge.Code)
	for _, probe := range []string{"band=8642-8642", "region=oceania"} {
		expectText(t, other.Get("/api/v1/lobby/challenges?"+probe), 200, "!"+hidden.id)
	}

	hidden.Call("PUT", "/api/v1/lobby/challenge", api.Terms{To: other.id}, &state)
	c.execute("UPDATE challenges SET expires_at = expires_at + 600000")
	other.Call("PUT", "/api/v1/lobby/challenge", api.Terms{To: hidden.id, Options: arena.Options(arenatest.Rated)}, nil)
	expectSecret("/api/v1/lobby", "/lobby/waiting")
	other.Call("POST", "/api/v1/lobby/challenges/"+state.Challenge.ID+"/accept", nil, &state)
	expectSecret("/api/v1/lobby", "/arena/matches/"+state.Match.ID)

	c.tie("friends", hidden, other)
	c.tie("friends", other, hidden)
	for _, path := range []string{"/lobby/friends", "/arena/matches/" + state.Match.ID, "/arena/matches/" + played.ID} {
		expectText(t, other.Get(path), 200, "8642")
	}
}

var secret = regexp.MustCompile(`\b8642\b|"region":"oceania"|<small>Oceania`)

func TestARegionIsGuessedOnlyUntilThePlayerChoosesIfOnlyNone(t *testing.T) {
	c := openClub(t)
	for path, form := range map[string]url.Values{"/profile": {"region": {""}}, "/lobby/challenge": {"region": {""}, "name": {"Ada"}}} {
		b := c.Browser()
		guess := func(region string) apptest.Page {
			return b.Call("PATCH", "/api/v1/lobby", api.LobbyChange{RegionGuess: region}, nil)
		}
		expectText(t, b.Get("/lobby"), 200, "data-guess-region")
		expectText(t, guess("asia"), 200, `"region":"asia"`)
		expectText(t, guess("europe"), 200, `"region":"asia"`)
		b.Post(path, form)
		expectText(t, guess("europe"), 200, `"region":""`)
		expectText(t, b.Get("/lobby"), 200, "!data-guess-region")
	}
}

func TestWinsOverUntriedPlayersRaiseARatingThreeTimesADay(t *testing.T) {
	c := openClub(t)
	farmer, regular, puppet := c.join(nil), c.join(nil), c.join(nil)
	expectGain := func(what string, loser member, want bool) {
		t.Helper()
		g := arenatest.Resigned(farmer.id, loser.id)
		must.Succeed(c.t, g.Store(t.Context(), c.db))
		changes, err := ratingdb.New(c.db).RatingChanges(t.Context(), g.ID)
		must.Succeed(c.t, err)
		if won, lost := changes[0], changes[1]; (won.After > won.Before) != want || lost.After >= lost.Before {
			t.Errorf("%s: %+v", what, changes)
		}
		if !want {
			expectText(t, farmer.Get("/arena/matches/"+g.ID), 200, "at most 3 times")
		}
	}
	c.beat(regular, c.join(nil))
	expectGain("a tried player, who uses none of the three", regular, true)
	expectGain("the first", puppet, true)
	expectGain("the second, over the same player", puppet, true)
	expectGain("the third", c.join(nil), true)
	c.execute("DELETE FROM players WHERE id = $1", puppet.id)
	expectGain("the fourth", c.join(nil), false)
	expectGain("a tried player", regular, true)
	c.execute("UPDATE rating_changes SET created_at = created_at - 86400000")
	expectGain("a day later", c.join(nil), true)
}
