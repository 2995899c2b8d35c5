package lobbytest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
)

func (c *club) circle(player string) api.Circle {
	circle, err := c.Circle(c.t.Context(), player, 25)
	must.Succeed(c.t, err)
	return circle
}

// known says in which list a player has each person.
func (c *club) known(player string) string {
	circle := c.circle(player)
	var all []string
	for _, f := range circle.Friends {
		all = append(all, f.Name+" "+string(f.Presence))
	}
	for i, list := range [][]api.Person{circle.Asking, circle.Asked, circle.Met, circle.Blocked} {
		for _, p := range list {
			all = append(all, p.Name+" "+[]string{"asking", "asked", "met", "blocked"}[i])
		}
	}
	return strings.Join(all, ", ")
}

func TestAnOpponentBecomesAFriendAndIsRemoved(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	c.end(c.pair(a, b, api.Terms{}), play.Forfeited)
	expect(t, "after a match", c.known(a), "B met")
	must.Succeed(c.t, c.Befriend(t.Context(), a, b))
	must.Succeed(c.t, c.Befriend(t.Context(), a, b))
	expect(t, "after asking", c.known(a)+"; "+c.known(b), "B asked; A asking")
	expect(t, "requests", c.state(b).Requests, 1)
	must.Succeed(c.t, c.Unfriend(t.Context(), b, a))
	expect(t, "after declining", c.known(a), "B met")
	c.befriend(a, b)
	expect(t, "after accepting", c.known(a)+"; "+c.known(b), "B offline; A offline")
	must.Succeed(c.t, c.Unfriend(t.Context(), a, b))
	expect(t, "after removing", c.known(b), "A met")
	expect(t, "oneself", code(c.Befriend(t.Context(), a, a)), "lobby.self")
	expect(t, "nobody", code(c.Befriend(t.Context(), a, "nobody")), "lobby.unavailable")
}

func TestAFriendCodeLastsAndLeadsToItsPlayer(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a := c.join("A")
	mine := c.circle(a).Code
	expect(t, "again", c.circle(a).Code, mine)
	found, err := c.FindFriend(t.Context(), "", "here", strings.ToLower(mine))
	must.Succeed(c.t, err)
	expect(t, "found", found.ID, a)
	expect(t, "one's own", refusal(c.FindFriend(t.Context(), a, "here", mine)), "lobby.own-code")
}

func TestFriendsSeeWhoIsPresentUnlessTheyAreInvisible(t *testing.T) {
	c := openClub(t, lobby.Config{})
	me, busy, here := c.join("Me"), c.join("Busy"), c.join("Here")
	hidden := c.join("Hidden", func(p *account.Player) { p.Settings.Privacy.Invisible = true })
	for _, friend := range []string{busy, here, hidden} {
		c.befriend(me, friend)
		c.visit(friend)
	}
	c.pair(busy, c.join("Other"), api.Terms{})
	expect(t, "now", c.known(me), "Here online, Busy playing, Hidden offline")
	c.wait(13 * time.Second)
	expect(t, "later", c.known(me), "Busy playing, Here offline, Hidden offline")
}

func TestABlockKeepsBothApartUntilItIsLifted(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	c.befriend(a, b)
	c.post(b, api.Terms{To: a})
	must.Succeed(c.t, c.Block(t.Context(), a, b))
	expect(t, "invitations", len(c.state(a).Invitations), 0)
	expect(t, "lists", c.known(a)+"; "+c.known(b), "B blocked; ")
	must.Succeed(c.t, c.Unblock(t.Context(), b, a))
	for one, other := range map[string]string{a: b, b: a} {
		posted := c.post(other, api.Terms{})
		expect(t, "listed", len(c.board(one, api.ChallengeFilter{})), 0)
		expect(t, "by code", refusal(c.Find(t.Context(), one, "here", posted.Code)), "lobby.challenge.missing")
		expect(t, "accepting", refusal(c.Accept(t.Context(), one, posted.ID)), "lobby.challenge.missing")
		expect(t, "challenging", refusal(c.Post(t.Context(), one, api.Terms{To: other})), "lobby.unavailable")
		expect(t, "befriending", code(c.Befriend(t.Context(), one, other)), "lobby.unavailable")
	}
	must.Succeed(c.t, c.Unblock(t.Context(), a, b))
	c.pair(a, b, api.Terms{})
}

func TestOnlyItsAddresseeDeclinesAChallenge(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	id := c.post(a, api.Terms{To: b}).ID
	expect(t, "a stranger", refusal(c.Decline(t.Context(), c.join("C"), id)), "")
	expect(t, "status", c.state(a).Challenge.Status, api.Open)
	expect(t, "the addressee", refusal(c.Decline(t.Context(), b, id)), "")
	expect(t, "status after", c.state(a).Challenge.Status, api.Declined)
	expect(t, "accepting after", refusal(c.Accept(t.Context(), b, id)), "lobby.challenge.missing")
}

func TestDailyResultsAreSharedOnlyBetweenFriendsWhoBothOptIn(t *testing.T) {
	c := openClub(t, lobby.Config{},
		func(_ context.Context, _ string, day daily.Day) (api.DailyResult, bool, error) {
			return api.DailyResult{Game: "fives", Solved: true, Count: int(day)}, true, nil
		},
		func(context.Context, string, daily.Day) (api.DailyResult, bool, error) {
			return api.DailyResult{}, false, nil
		},
	)
	a, b := c.join("A"), c.join("B")
	c.befriend(a, b)
	seen := func() string { return fmt.Sprint(c.circle(a).Friends[0].Dailies, c.circle(b).Friends[0].Dailies) }
	expect(t, "one opts in", refusal(c.Change(t.Context(), a, api.LobbyChange{ShareDailies: new(true)})), "")
	expect(t, "with one", seen(), "[] []")
	expect(t, "the other opts in", refusal(c.Change(t.Context(), b, api.LobbyChange{ShareDailies: new(true)})), "")
	expect(t, "with both", seen(), "[{fives true 25}] [{fives true 25}]")
}
