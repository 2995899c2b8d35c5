package lobbytest

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
)

var playNow = api.Terms{Audience: api.Nearest}

func (c *club) joinRated(name string, rating int) string {
	id := c.join(name)
	must.Succeed(c.t, c.store.Write(c.t.Context(), func(t *store.Tx) { t.Exec("INSERT INTO standings (player_id, rating) VALUES ($1, $2)", id, rating) }))
	return id
}

// linger lets time pass with the players' challenges kept open, as their sockets would.
func (c *club) linger(d time.Duration, players ...string) {
	for _, player := range players {
		must.Succeed(c.t, lobbydb.New(c.store).KeepChallenge(c.t.Context(), player, time.Now(), time.Now().Add(time.Hour), time.Now()))
	}
	c.wait(d)
}

func (c *club) opponent(player string) string {
	if m := c.state(player).Match; m != nil {
		return m.Opponent.Name
	}
	return ""
}

func TestPlayNowPairsTheNearestWhoWantsTheSameMatch(t *testing.T) {
	c := openClub(t, lobby.Config{})
	seeker, blocked := c.joinRated("Seeker", 1500), c.joinRated("Blocked", 1500)
	must.Succeed(c.t, c.Block(t.Context(), blocked, seeker))
	c.post(blocked, api.Terms{})
	c.post(c.joinRated("Rated", 1500), rated)
	c.post(c.joinRated("Quick", 1500), api.Terms{Options: []byte(`{"order":"LN"}`)})
	c.post(c.joinRated("Private", 1500), api.Terms{Audience: api.ByCode})
	c.post(c.joinRated("Further", 1420), api.Terms{})
	c.post(c.joinRated("Nearer", 1560), api.Terms{})
	expect(t, "the search", c.post(seeker, playNow).Status, api.Taken)
	expect(t, "the opponent", c.opponent(seeker), "Nearer")
}

func TestPlayNowWidensOffersTheComputerAndKeepsLooking(t *testing.T) {
	c := openClub(t, lobby.Config{})
	weak, strong := c.joinRated("Weak", 1200), c.joinRated("Strong", 1800)
	own := c.post(weak, playNow)
	c.post(strong, playNow)
	expect(t, "the board", c.board(c.join("Passer"), api.ChallengeFilter{}), nil)
	expect(t, "an offer at once", c.state(weak).OfferComputer, false)

	c.linger(21*time.Second, weak, strong)
	must.Succeed(c.t, c.Seek(t.Context(), own))
	expect(t, "600 apart after 21 s", c.opponent(weak), "")
	expect(t, "an offer after 21 s", c.state(weak).OfferComputer, true)

	c.wait(5 * time.Second)
	must.Succeed(c.t, c.Seek(t.Context(), own))
	expect(t, "600 apart after 26 s", c.opponent(weak), "Strong")
	expect(t, "an offer once paired", c.state(weak).OfferComputer, false)
}

func TestASearchThatWasWithdrawnPairsNobody(t *testing.T) {
	c := openClub(t, lobby.Config{})
	seeker := c.join("Seeker")
	own := c.post(seeker, playNow)
	c.post(c.join("Poster"), api.Terms{})
	expect(t, "withdrawing", refusal(c.Withdraw(t.Context(), seeker)), "")
	must.Succeed(c.t, c.Seek(t.Context(), own))
	expect(t, "the opponent", c.opponent(seeker), "")
}

func TestACrowdThatPressesPlayNowAtOnceGetsOneMatchEach(t *testing.T) {
	c := openClub(t, lobby.Config{})
	var players []string
	for i := range 8 {
		players = append(players, c.join(fmt.Sprint("P", i)))
	}
	var pressing sync.WaitGroup
	for _, player := range players {
		pressing.Go(func() { expect(t, "Play now", refusal(c.Post(t.Context(), player, playNow)), "") })
	}
	pressing.Wait()
	seats := map[string]int{}
	for _, player := range players {
		must.Succeed(c.t, c.Seek(t.Context(), *c.state(player).Challenge))
		seats[c.state(player).Match.ID]++
	}
	var matches int
	must.Succeed(c.t, c.store.Row(t.Context(), "SELECT count(*) FROM matches").Scan(&matches))
	expect(t, "matches", []int{len(seats), matches}, []int{4, 4})
}
