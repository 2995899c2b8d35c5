package lobbytest

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// together runs an action for each player at once, and returns the refusals in order.
func together(players []string, act func(player string) string) []string {
	codes := make([]string, len(players))
	var all sync.WaitGroup
	for i, player := range players {
		all.Go(func() { codes[i] = act(player) })
	}
	all.Wait()
	return slices.Sorted(slices.Values(codes))
}

func (c *club) matchCount(player string) int {
	matches, err := arenadb.New(c.store).RecentMatches(c.t.Context(), player, 100)
	must.Succeed(c.t, err)
	return len(matches)
}

func TestPlayersWhoAcceptAtOnceMakeOneMatchAndTheRestAreToldItIsTaken(t *testing.T) {
	c := openClub(t, lobby.Config{})
	for range 10 {
		poster, rivals := c.join("Poster"), []string{c.join("A"), c.join("B"), c.join("C")}
		id := c.post(poster, rated).ID
		codes := together(rivals, func(p string) string { return refusal(c.Accept(t.Context(), p, id)) })
		expect(t, "refusals", fmt.Sprintf("%q", codes), `["" "lobby.taken" "lobby.taken"]`)
		expect(t, "matches", c.matchCount(poster), 1)
		state := c.state(poster)
		expect(t, "status", state.Challenge.Status, api.Taken)
		expect(t, "the opponent's match", c.state(state.Match.Opponent.ID).Match.ID, state.Match.ID)
	}
}

func TestAPlayerWhoAcceptsTwoChallengesAtOnceGetsOneMatch(t *testing.T) {
	c := openClub(t, lobby.Config{})
	keen := c.join("Keen")
	ids := []string{c.post(c.join("A"), rated).ID, c.post(c.join("B"), rated).ID}
	codes := together(ids, func(id string) string { return refusal(c.Accept(t.Context(), keen, id)) })
	expect(t, "refusals", fmt.Sprintf("%q", codes), `["" "lobby.playing"]`)
	expect(t, "challenges left", len(c.board("", api.ChallengeFilter{})), 1)
}

func TestAPlayerInALiveMatchGetsNoOther(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b, third := c.join("A"), c.join("B"), c.join("C")
	c.post(b, rated)
	id := c.pair(a, b, rated)
	expect(t, "the acceptor's own challenge", c.state(b).Challenge, nil)
	expect(t, "posting", refusal(c.Post(t.Context(), a, rated)), "lobby.playing")
	expect(t, "accepting", refusal(c.Accept(t.Context(), b, c.post(third, rated).ID)), "lobby.playing")
	expect(t, "being challenged", refusal(c.Post(t.Context(), third, api.Terms{To: a})), "lobby.busy")
	c.end(id, play.Forfeited)
	expect(t, "afterward", refusal(c.Post(t.Context(), a, rated)), "")
}

func TestAMatchAgainstTheComputerKeepsNobodyFromTheLobby(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a := c.join("A")
	must.Succeed(c.t, matchdb.New(c.store).CreateMatch(t.Context(), "solo", arena.Stored(match.Setup{Contestants: []play.Contestant{{Player: a}, {Level: "easy"}}})))
	c.pair(a, c.join("B"), rated)
	expect(t, "a rematch of it", refusal(c.Rematch(t.Context(), a, "solo")), "match.missing")
}

func TestOnePairPlaysTenRatedMatchesADay(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	c.end(c.pair(a, b, rated), play.Void)
	c.end(c.pair(a, b, api.Terms{}), play.Forfeited)
	var last string
	for range 10 {
		last = c.pair(a, b, rated)
		c.end(last, play.Forfeited)
		a, b = b, a
	}
	expect(t, "the eleventh", refusal(c.Accept(t.Context(), b, c.post(a, rated).ID)), "lobby.pair-limit")
	expect(t, "the refused challenge", c.state(a).Challenge.Status, api.Open)
	expect(t, "a rematch", refusal(c.Rematch(t.Context(), b, last)), "lobby.pair-limit")
	c.end(c.pair(a, b, api.Terms{}), play.Forfeited)
	c.end(c.pair(a, c.join("C"), rated), play.Forfeited)
	c.wait(24 * time.Hour)
	expect(t, "a day later", refusal(c.Accept(t.Context(), b, c.post(a, rated).ID)), "")
}

func TestWhoMayAccept(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b, third := c.join("A"), c.join("B"), c.join("C")
	for _, k := range []struct {
		terms          api.Terms
		acceptor, want string
	}{
		{api.Terms{}, a, "lobby.self"},
		{api.Terms{}, c.join(""), "lobby.nameless"},
		{api.Terms{Range: api.Band{Min: 1501}}, b, "lobby.out-of-range"},
		{api.Terms{Range: api.Band{Max: 1499}}, b, "lobby.out-of-range"},
		{api.Terms{To: b}, third, "lobby.challenge.missing"},
		{api.Terms{Range: api.Band{Min: 1500, Max: 1500}}, b, ""},
	} {
		expect(t, fmt.Sprint(k.terms), refusal(c.Accept(t.Context(), k.acceptor, c.post(a, k.terms).ID)), k.want)
	}
}

func TestRatedPlayNeedsAnAccountWhereThereAreAccounts(t *testing.T) {
	c := openClub(t, lobby.Config{SignInOffered: true})
	guest := c.join("Guest")
	expect(t, "told so", c.state(guest).MustSignIn, true)
	expect(t, "rated", refusal(c.Post(t.Context(), guest, rated)), "lobby.sign-in")
	c.pair(guest, c.join("B"), api.Terms{})
}

func TestRematchAndNewOpponentKeepTheOptionsAndRangeWithAFreshSeed(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	terms := api.Terms{
		Audience: api.ByCode, Range: api.Band{Min: 1400, Max: 1700},
		Options: arena.Options(match.Rules{Order: match.Quick, Clock: match.Studio, Spelling: "us"}),
	}
	first := c.pair(a, b, terms)
	c.end(first, play.Forfeited)
	expect(t, "a stranger's rematch", refusal(c.Rematch(t.Context(), c.join("C"), first)), "match.missing")

	state, err := c.Rematch(t.Context(), b, first)
	must.Succeed(c.t, err)
	expect(t, "terms", state.Challenge.Terms, api.Terms{Game: arena.Name, Audience: api.Direct, To: a, Options: terms.Options, Range: terms.Range})
	expect(t, "the offer", c.state(a).Invitations[0].Rematch, true)
	state, err = c.Rematch(t.Context(), a, first)
	must.Succeed(c.t, err)
	second := c.log(state.Match.ID)
	if second.Rules != arena.RulesOf(terms.Options) || second.Seed == c.log(first).Seed || len(second.Events) > 0 {
		t.Errorf("the rematch is %+v", second)
	}

	c.end(second.ID, play.Forfeited)
	state, err = c.Again(t.Context(), a, second.ID)
	must.Succeed(c.t, err)
	expect(t, "new opponent", state.Challenge.Terms, api.Terms{Game: arena.Name, Audience: api.Public, Options: terms.Options, Range: terms.Range})
}

func TestTwoWhoAskForARematchAtOnceGetOne(t *testing.T) {
	c := openClub(t, lobby.Config{})
	for range 20 {
		a, b := c.join("A"), c.join("B")
		first := c.pair(a, b, api.Terms{})
		c.end(first, play.Forfeited)
		codes := together([]string{a, b}, func(p string) string { return refusal(c.Rematch(t.Context(), p, first)) })
		expect(t, "refusals", fmt.Sprintf("%q", codes), `["" ""]`)
		expect(t, "matches", c.matchCount(a), 2)
	}
}
