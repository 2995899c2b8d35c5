package rating_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

func TestEachLeaderboardHoldsItsOwnPlayers(t *testing.T) {
	c := openClub(t)
	europe, asia := map[string]any{"region": "europe"}, map[string]any{"region": "asia"}
	first, second, third, fourth, unrated := c.join(europe), c.join(asia), c.join(europe), c.join(asia), c.join(nil)
	c.beat(first, fourth)
	c.beat(first, fourth)
	c.execute("UPDATE standings SET week = week - 7 * 86400000")
	c.beat(second, third)
	c.tie("friends", third, second)
	c.tie("friends", second, third)
	c.tie("friends", third, first)

	c.expectBoard(third, "global", first, second, third, fourth)
	c.expectBoard(third, "regional", first, third)
	c.expectBoard(third, "regional?region=asia", second, fourth)
	c.expectBoard(unrated, "regional")
	c.expectBoard(third, "friends", second, third)
	c.expectBoard(first, "friends", first)
	c.expectBoard(third, "weekly", second, third)
	c.beat(fourth, first)
	if week := c.expectBoard(third, "weekly", fourth, second, third, first); week.Places[0].Gain != 24 || week.Resets.Weekday() != time.Monday {
		t.Errorf("the week is %+v", week)
	}

	third.Call("PATCH", "/api/v1/profile", asia, nil)
	c.expectBoard(first, "regional", first)
	second.Post("/profile", url.Values{"unlisted": {"on"}, "region": {"asia"}})
	_, err := ratingdb.New(c.db).Ban(t.Context(), fourth.id)
	must.Succeed(c.t, err)
	c.expectBoard(third, "global", first, third)
	c.expectBoard(third, "regional", third)
	c.expectBoard(third, "friends", third)
	c.expectBoard(third, "weekly", third, first)

	expectText(t, first.Get("/leaderboards/monthly"), 404, "no such leaderboard")
	expectText(t, first.Get("/leaderboards/regional?region=moon"), 422, "Pick one of the regions")
}

func TestALeaderboardStopsAt100AndLevelPlayersShareARank(t *testing.T) {
	c := openClub(t)
	c.execute(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
		INSERT INTO players (id, name, avatar, colour, settings, created_at) SELECT i, '', 'star', 'sky', '{}', 0 FROM n;
		INSERT INTO standings (player_id, rating, games) SELECT id, 2000 - CAST(id AS INTEGER) / 2, 30 FROM players`)
	var board rating.Leaderboard
	c.Browser().Call("GET", "/api/v1/leaderboards/global", nil, &board)
	if p := board.Places; len(p) != 100 || p[1].Rank != 1 || p[2].Rank != 3 || p[99].Rank != 99 || p[99].Rating != 1951 {
		t.Errorf("got %+v", p)
	}
}

func TestAPrivateProfileIsForFriendsAndNoProfileIsForTheBlocked(t *testing.T) {
	c := openClub(t)
	owner, other := c.join(map[string]any{"bio": "my secret", "privacy": map[string]bool{"private": true}}), c.join(nil)
	expect := func(texts ...string) {
		t.Helper()
		expectText(t, other.Get("/players/"+owner.id), 200, append(texts, "!Edit bio")...)
		expectText(t, other.Get("/api/v1/players/"+owner.id), 200, texts[0], "!privacy")
	}
	expect("!my secret", "This profile is private", "Add friend", "/lobby/create?to="+owner.id, "/lobby/blocks")
	c.tie("friends", other, owner)
	expect("!my secret", "Friend request sent")
	expectText(t, owner.Get("/players/"+other.id), 200, "Accept friend request")
	c.tie("friends", owner, other)
	expect("my secret", "!Add friend")
	c.tie("blocks", owner, other)
	expect("!my secret", "!Blocked")
	expectText(t, owner.Get("/players/"+other.id), 200, "Blocked", "!Challenge")
	expectText(t, c.Browser().Get("/players/"+owner.id), 200, "!my secret")
	expectText(t, owner.Get("/players/"+owner.id), 200, "my secret", "Edit bio", `href="/account"`)
	expectText(t, owner.Get("/players/nobody"), 404, "no such player")
}

func TestAWarningIsForThePlayerAloneAndTheShadowBanForNobody(t *testing.T) {
	c := openClub(t)
	cheat, other := c.join(nil), c.join(nil)
	for n := range 7 {
		must.Succeed(c.t, arenatest.Solved(arenatest.Rated, play.Seed(fmt.Sprint(n)), cheat.id, other.id).Store(t.Context(), c.db))
	}
	expectText(t, cheat.Get("/profile"), 200, "Fair play warning", "7–0", "6.0 s", "from 1500 to 1554", "!hadow")
	expectText(t, cheat.Get("/api/v1/profile"), 200, `"warned":true`, "!shadow", "!integrity")
	expectText(t, other.Get("/players/"+cheat.id), 200, "!warning")
	expectText(t, other.Get("/api/v1/players/"+cheat.id), 200, "!warned")
}

func TestARefusedEditKeepsWhatWasTypedAndSavesTheOtherFields(t *testing.T) {
	me := openClub(t).join(map[string]any{"bio": "before", "region": "asia"})
	long := strings.Repeat("é", 281)
	expectText(t, me.Post("/profile", url.Values{"bio": {long}, "region": {"asia"}, "private": {"on"}}), 422, "at most 280", long+"</textarea>")
	expectText(t, me.Call("PATCH", "/api/v1/profile", map[string]any{"region": "moon"}, nil), 422, "account.region")
	expectText(t, me.Call("PATCH", "/api/v1/profile", map[string]any{"privacy": map[string]bool{"invisible": true}}, nil), 200,
		`"bio":"before","region":"asia"`, `"private":true,"invisible":true`)
}

func TestRatingsDecayAfter90DaysOnlyIfTheServerIsToldTo(t *testing.T) {
	c := openClub(t)
	idle, recent := c.join(nil), c.join(nil)
	c.beat(idle, recent)
	c.execute("UPDATE standings SET idle_since = idle_since - 86400000 * CAST(CASE WHEN player_id = $1 THEN 91 ELSE 89 END AS BIGINT)", idle.id)
	c.Stop()
	plain := apptest.Start(t, app.Config{DataDir: c.DataDir})
	expectText(t, plain.Browser().Get("/api/v1/players/"+idle.id), 200, "[1500,1520]")
	plain.Stop()
	idle.Site = apptest.Start(t, app.Config{DataDir: c.DataDir, Ratings: app.Ratings{Decay: true}})
	recent.Site = idle.Site
	for deadline := time.Now().Add(20 * time.Second); !strings.Contains(idle.Get("/api/v1/profile").Body, "[1500,1520,1510]"); {
		if time.Sleep(5 * time.Millisecond); time.Now().After(deadline) {
			t.Fatal("the rating did not decay")
		}
	}
	expectText(t, recent.Get("/api/v1/profile"), 200, "[1500,1480]")
}

func TestDeletingAnAccountMidMatchCancelsNobodysWin(t *testing.T) {
	c := openClub(t)
	winner, leaver := c.join(nil), c.join(nil)
	g := arenatest.Resigned(winner.id, leaver.id)
	must.Succeed(c.t, matchdb.New(c.db).CreateMatch(t.Context(), g.ID, arena.Stored(g.Setup())))
	c.execute("DELETE FROM players WHERE id = $1", leaver.id)
	must.Succeed(c.t, arenadb.New(c.db).Record(t.Context(), arenatest.Change(g.ID, g.Match, g.Events)))
	expectText(t, winner.Get("/api/v1/profile"), 200, "[1500,1520]", `"wins":1`)
}
