package lobbytest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

func TestTermsTakeThePlayersDefaultsAndRatedPlayIsStandard(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a := c.join("A", func(p *account.Player) { p.Region, p.Settings.Spelling, p.Settings.Pack = "asia", "us", "club" })
	asked := match.Rules{Rated: true, Order: match.Quick, Pack: "club", Practice: true, Untimed: true}
	expect(t, "terms", c.post(a, api.Terms{Options: arena.Options(asked)}).Terms, api.Terms{
		Game: arena.Name, Audience: api.Public, Region: "asia", Options: arena.Options(match.Rules{Rated: true, Order: match.Standard, Clock: match.FirstTile, Spelling: "us"}),
	})
}

func TestBadTermsAreRefused(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a := c.join("A")
	for want, terms := range map[string]api.Terms{
		"lobby.audience": {Audience: "everyone"}, "account.region": {Region: "atlantis"}, "lobby.range": {Range: api.Band{Min: 1600, Max: 1500}},
		"order.kind": {Options: arena.Options(match.Rules{Order: "LX"})}, "setup.clock": {Options: arena.Options(match.Rules{Clock: "sundial"})},
		"lobby.game": {Game: "chess"}, "lobby.self": {To: a}, "lobby.unavailable": {Audience: api.Direct},
	} {
		expect(t, "refusal", refusal(c.Post(t.Context(), a, terms)), want)
	}
	expect(t, "no name", refusal(c.Post(t.Context(), c.join(""), api.Terms{})), "lobby.nameless")
}

func TestAPlayerHasOneOpenChallenge(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	first := c.post(a, rated)
	c.post(a, api.Terms{})
	expect(t, "listed", len(c.board(b, api.ChallengeFilter{})), 1)
	expect(t, "the first", refusal(c.Accept(t.Context(), b, first.ID)), "lobby.challenge.missing")
	expect(t, "withdrawing", refusal(c.Withdraw(t.Context(), a)), "")
	expect(t, "listed after", len(c.board(b, api.ChallengeFilter{})), 0)
}

func TestSearchesAreNarrowed(t *testing.T) {
	c := openClub(t, lobby.Config{})
	me, winner, loser := c.join("Me"), c.join("Winner"), c.join("Loser")
	id := c.pair(winner, loser, rated)
	c.end(id, play.Forfeited)
	if c.log(id).SeatOf(winner) != match.Champion {
		winner, loser = loser, winner
	}
	for name, player := range map[string]string{"Strong": winner, "Weak": loser} {
		expect(t, "renaming", refusal(c.Change(t.Context(), player, api.LobbyChange{Name: name})), "")
	}
	friend, keen := c.join("Friend"), c.join("Keen")
	c.befriend(me, friend)
	must.Succeed(c.t, c.Befriend(t.Context(), keen, me))
	for _, p := range []struct {
		player string
		terms  api.Terms
	}{
		{winner, rated}, {loser, api.Terms{Region: "asia"}}, {friend, api.Terms{Region: "europe"}}, {keen, rated}, {me, rated},
		{c.join("Coded"), api.Terms{Audience: api.ByCode}}, {c.join("Direct"), api.Terms{To: me}}, {c.join("Picky"), api.Terms{Range: api.Band{Min: 1501}}},
	} {
		c.post(p.player, p.terms)
		c.wait(time.Millisecond)
	}
	for want, filter := range map[string]api.ChallengeFilter{
		"Strong Weak Friend Keen": {}, "Strong Keen": {Rated: new(true)}, "Weak Friend": {Rated: new(false)}, "Weak": {Region: "asia"},
		"Strong": {Band: api.Band{Min: 1501}}, "Weak Friend Keen": {Band: api.Band{Max: 1500}}, "Friend": {Friends: true},
		"": {Friends: true, Rated: new(true)},
	} {
		expect(t, fmt.Sprint(filter), strings.Join(c.board(me, filter), " "), want)
	}
	found, _ := c.Search(t.Context(), me, api.ChallengeFilter{})
	expect(t, "a listed code", found.Challenges[0].Code, "")
}

func TestABannedPlayerNeitherSeesNorIsSeen(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, banned := c.join("A"), c.join("Banned")
	mine, theirs := c.post(a, rated), c.post(banned, rated)
	expect(t, "banning", refusal(ratingdb.New(c.store).Ban(t.Context(), banned)), "")
	expect(t, "listed", len(c.board(a, api.ChallengeFilter{}))+len(c.board(banned, api.ChallengeFilter{})), 0)
	expect(t, "their challenge", refusal(c.Accept(t.Context(), a, theirs.ID)), "lobby.challenge.missing")
	expect(t, "accepting", refusal(c.Accept(t.Context(), banned, mine.ID)), "lobby.forbidden")
	expect(t, "posting", refusal(c.Post(t.Context(), banned, api.Terms{})), "lobby.forbidden")
	expect(t, "challenging them", refusal(c.Post(t.Context(), a, api.Terms{To: banned})), "lobby.unavailable")
}

func TestACodeHasNoLookAlikesAndIsReadHoweverItIsTyped(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a := c.join("A")
	var posted api.Challenge
	for range 50 {
		posted = c.post(a, api.Terms{Audience: api.ByCode})
		if !regexp.MustCompile(`^[^0OQ1IL2Z5S8BUV]{6}$`).MatchString(posted.Code) {
			t.Fatalf("the code is %q", posted.Code)
		}
	}
	low := strings.ToLower(posted.Code)
	for _, typed := range []string{posted.Code, low, " " + low[:3] + " " + low[3:], low[:2] + "-" + low[2:4] + "–" + low[4:], "https://example.org/join/" + low + "/"} {
		found, err := c.Find(t.Context(), "", "here", typed)
		must.Succeed(c.t, err)
		expect(t, typed, found.ID, posted.ID)
	}
}

func TestWrongCodesAreLimitedForEachPlayerAndEachAddress(t *testing.T) {
	c := openClub(t, lobby.Config{})
	right, guesser := c.post(c.join("A"), api.Terms{Audience: api.ByCode}).Code, c.join("B")
	for range 15 {
		expect(t, "a right code", refusal(c.Find(t.Context(), guesser, "home", right)), "")
	}
	codes := together(make([]string, 12), func(string) string { return refusal(c.Find(t.Context(), guesser, "home", "wrong")) })
	expect(t, "twelve at once", strings.Join(codes, " "), strings.Repeat("lobby.code.missing ", 10)+"lobby.too-often lobby.too-often")
	expect(t, "the player elsewhere", refusal(c.Find(t.Context(), guesser, "away", right)), "lobby.too-often")
	expect(t, "a visitor there", refusal(c.Find(t.Context(), "", "home", right)), "lobby.too-often")
	expect(t, "a friend code", refusal(c.FindFriend(t.Context(), guesser, "home", "wrong")), "lobby.too-often")
	expect(t, "a visitor elsewhere", refusal(c.Find(t.Context(), "", "away", right)), "")
	c.wait(time.Minute)
	expect(t, "a minute later", refusal(c.Find(t.Context(), guesser, "home", "wrong")), "lobby.code.missing")
}
