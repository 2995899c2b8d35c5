//go:build unix

package clustertest

import (
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/live"
)

func TestPlayNowAndWatchersCrossNodes(t *testing.T) {
	p := newPair(t)
	must.Have(p.guests[0].Post(p.context, api.Terms{Audience: api.Nearest}))
	p.match = must.Have(p.guests[1].Post(p.context, api.Terms{Audience: api.Nearest})).Match.ID
	player, _ := p.join(p.guests[0]), p.join(p.guests[1])

	var watchers [2]*seat
	for node, client := range p.guests {
		guest := client.As(must.Have(client.NewGuest(p.context, "Watcher")).Token)
		w := &seat{Seat: must.Have(guest.Spectate(p.context, p.match)), pair: p}
		t.Cleanup(w.Close)
		w.until(func() bool { return w.view.Round.Number == 1 })
		watchers[node] = w
	}
	watchers[1].send(live.Chat, "hello")
	watchers[0].until(func() bool { return len(watchers[0].chat) > 0 })
	for heads := 0; heads != 2; {
		u := must.Have(player.Next(p.context))
		if heads = u.Watchers; u.Chat != nil {
			t.Errorf("the player heard %+v", u.Chat)
		}
	}
}
