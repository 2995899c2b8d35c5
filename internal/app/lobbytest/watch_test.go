package lobbytest

import (
	"context"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/lobby"
)

// visit makes a player present for as long as one beat does.
func (c *club) visit(player string) {
	_ = c.Watch(c.t.Context(), player, api.InLobby, func(api.LobbyUpdate) error { return io.EOF })
}

// watch follows the lobby within a bubble. Heard counts the updates of a type since it was last called.
func (c *club) watch(player string, attention api.Attention) (heard func(api.LobbyUpdateType) int, leave func()) {
	ctx, cancel := context.WithCancel(c.t.Context())
	var mu sync.Mutex
	counts := map[api.LobbyUpdateType]int{}
	go func() {
		_ = c.Watch(ctx, player, attention, func(u api.LobbyUpdate) error {
			mu.Lock()
			defer mu.Unlock()
			counts[u.Type]++
			return nil
		})
	}()
	synctest.Wait()
	mu.Lock()
	defer mu.Unlock()
	clear(counts)
	return func(kind api.LobbyUpdateType) int {
		synctest.Wait()
		mu.Lock()
		defer mu.Unlock()
		defer delete(counts, kind)
		return counts[kind]
	}, func() { cancel(); synctest.Wait() }
}

func TestAChallengeLivesWhileItsPosterWatchesAndLapsesSoonAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClub(t, lobby.Config{})
		a, b := c.join("A"), c.join("B")
		id := c.post(a, rated).ID
		_, leave := c.watch(a, api.InLobby)
		time.Sleep(time.Minute)
		expect(t, "listed after a minute", len(c.board(b, api.ChallengeFilter{})), 1)

		heard, _ := c.watch(b, api.AtBoard)
		time.Sleep(time.Second)
		expect(t, "news of an arrival", heard(api.BoardChanged), 1)
		leave()
		time.Sleep(13 * time.Second)
		expect(t, "news of the board", heard(api.BoardChanged), 1)
		expect(t, "listed after leaving", len(c.board(b, api.ChallengeFilter{})), 0)
		expect(t, "accepting a ghost", refusal(c.Accept(t.Context(), b, id)), "lobby.challenge.missing")
		c.visit(a)
		expect(t, "on returning", c.state(a).Challenge.Status, api.Lapsed)
	})
}

func TestAChallengeByCodeWaitsTenMinutesForItsPoster(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b := c.join("A"), c.join("B")
	posted := c.post(a, api.Terms{Audience: api.ByCode})
	c.wait(5 * time.Minute)
	expect(t, "while away", refusal(c.Accept(t.Context(), b, posted.ID)), "lobby.away")
	c.visit(a)
	expect(t, "once back", refusal(c.Find(t.Context(), b, "here", posted.Code)), "")
	c.wait(11 * time.Minute)
	c.visit(a)
	expect(t, "back too late", c.state(a).Challenge.Status, api.Lapsed)
}

func TestABurstOfChallengesIsOneUpdateAndOnlyForThoseBrowsing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClub(t, lobby.Config{})
		browser, _ := c.watch("", api.AtBoard)
		practiser, _ := c.watch(c.join("Practising"), api.InLobby)
		for range 40 {
			c.post(c.join("A"), rated)
		}
		time.Sleep(2 * time.Second)
		expect(t, "the browser", browser(api.BoardChanged), 1)
		expect(t, "the practiser", practiser(api.BoardChanged)+practiser(api.StateChanged), 0)
	})
}

func TestAPlayerHearsOfWhatConcernsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClub(t, lobby.Config{})
		a, b := c.join("A"), c.join("B")
		c.befriend(a, b)
		heard, _ := c.watch(a, api.InLobby)
		_, leave := c.watch(b, api.InLobby)
		expect(t, "a friend arriving", heard(api.FriendsChanged), 1)
		id := c.post(b, api.Terms{To: a}).ID
		expect(t, "an invitation", heard(api.StateChanged), 1)
		expect(t, "declining", refusal(c.Decline(t.Context(), a, id)), "")
		leave()
		time.Sleep(13 * time.Second)
		expect(t, "a friend leaving", heard(api.FriendsChanged), 1)
		id = c.post(a, rated).ID
		heard(api.StateChanged)
		expect(t, "accepting", refusal(c.Accept(t.Context(), c.join("C"), id)), "")
		expect(t, "being accepted", heard(api.StateChanged), 1)
	})
}

func TestAFriendElsewhereIsOnlineAndHearsOfAChallengeButLetsTheirOwnLapse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClub(t, lobby.Config{})
		a, b := c.join("A"), c.join("B")
		c.befriend(a, b)
		c.post(a, rated)
		heard, _ := c.watch(a, api.Elsewhere)
		time.Sleep(20 * time.Second)
		circle, err := c.Circle(t.Context(), b, 1)
		must.Succeed(c.t, err)
		expect(t, "presence", circle.Friends[0].Presence, api.Online)
		expect(t, "their own challenge", c.state(a).Challenge.Status, api.Lapsed)
		c.post(b, api.Terms{To: a})
		expect(t, "an invitation", heard(api.StateChanged), 1)
	})
}
