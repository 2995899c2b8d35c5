package gallery_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/gallery"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

type viewer = playtest.Viewer[playtest.View]

// house is a game between a and b, and the galleries of two nodes. Watcher w2 has blocked w0.
type house struct {
	testing.TB
	*live.Hall
	bus            bus.Local
	nodes          [2]*gallery.Gallery
	private        atomic.Bool
	queries, joins atomic.Int64
}

func openHouse(t testing.TB, pace float64) *house {
	store := &playtest.Store{}
	_ = store.CreateMatch(t.Context(), "m", playtest.Setup("a", "b"))
	h := &house{TB: t, Hall: live.NewHall(store, store, playtest.Games, pace)}
	for i := range h.nodes {
		h.nodes[i] = gallery.New(gallery.Config{
			Tables: h, Bus: &h.bus, Fixture: h.fixture,
			Speaker: func(_ context.Context, player string) (social.Speaker, error) {
				return social.Speaker{Name: player, Estranged: map[string][]string{"w0": {"w2"}}[player]}, nil
			},
			Judges: map[string]gallery.Judge{"": func(_ json.RawMessage, text string) (any, *reason.Reason) { return len(text), nil }},
		})
	}
	return h
}

func (h *house) Join(ctx context.Context, ticket live.Ticket) (live.Line, error) {
	h.joins.Add(1)
	return h.Hall.Join(ctx, ticket)
}

func (h *house) fixture(context.Context, string) (api.Fixture, error) {
	h.queries.Add(1)
	return api.Fixture{Watchable: !h.private.Load(), Sides: []api.Side{{Player: api.Person{ID: "a"}}}}, nil
}

func (h *house) watch(node int, player string) *viewer {
	return playtest.Join[playtest.View](h, h.nodes[node], live.Ticket{Match: "m", Player: player})
}

func (h *house) refusal(node int, player string) error {
	_, err := h.nodes[node].Join(h.Context(), live.Ticket{Match: "m", Player: player})
	return err
}

func inHouse(t *testing.T, test func(h *house, a *viewer)) {
	synctest.Test(t, func(t *testing.T) {
		h := openHouse(t, 1)
		defer h.Close()
		playtest.Join[playtest.View](t, h.Hall, live.Ticket{Match: "m", Player: "b"})
		test(h, playtest.Join[playtest.View](t, h.Hall, live.Ticket{Match: "m", Player: "a"}))
	})
}

func heard(v *viewer, kind live.UpdateType) []live.Update {
	v.Listen()
	return slices.DeleteFunc(slices.Clone(v.Answers), func(u live.Update) bool { return u.Type != kind })
}

func TestAThousandArrivalsCostOneQueryAndOneLineANode(t *testing.T) {
	inHouse(t, func(h *house, a *viewer) {
		first := h.watch(0, "")
		time.Sleep(100 * time.Millisecond) // counts that reach the table together are told as one
		for i := 1; i < live.MaxWatchers; i++ {
			if err := h.refusal(i%2, ""); err != nil {
				t.Fatalf("watcher %d: %v", i, err)
			}
		}
		time.Sleep(1500 * time.Millisecond)
		counts := heard(a, live.Watching)
		if h.queries.Load() != 2 || h.joins.Load() != 2 || len(counts) != 2 || counts[1].Watchers != live.MaxWatchers {
			t.Fatalf("%d queries and %d lines, and the player heard %+v", h.queries.Load(), h.joins.Load(), counts)
		}
		if err := h.refusal(1, ""); !errors.Is(err, gallery.ErrCrowded) {
			t.Errorf("one too many got %v", err)
		}
		first.Leave()
		time.Sleep(time.Second)
		if a.Listen(); a.Last.Watchers != live.MaxWatchers-1 {
			t.Errorf("after one left the player heard %+v", a.Last)
		}
	})
}

func TestAWatcherHasThePlayersClockButNoSecretAndNoMove(t *testing.T) {
	inHouse(t, func(h *house, a *viewer) {
		w := h.watch(0, "w0")
		a.Try(playtest.Bid{Bid: 5})
		time.Sleep(2500 * time.Millisecond)
		ping := live.Request{Type: live.Ping}
		if ours, theirs := w.Try(ping), a.Try(ping); ours.Now != theirs.Now || w.View.Bid != 0 {
			t.Errorf("the watcher has %+v at %d, and the player's time is %d", w.View, ours.Now, theirs.Now)
		}
		for _, forbidden := range []any{playtest.Bid{Bid: 9}, live.HeadCount(500)} {
			if w.Try(forbidden).Type != live.Refused {
				t.Errorf("%+v was taken", forbidden)
			}
		}
		if answer := w.Try(live.Request{Type: gallery.Try, Text: "word"}); string(answer.Ruling) != "4" {
			t.Errorf("a try gave %+v", answer)
		}
		time.Sleep(time.Minute)
		if w.Listen(); w.View.Outcome == nil {
			t.Errorf("at the end the view is %+v", w.View)
		}
	})
}

func TestWatchersChatCrossesNodesButReachesNoPlayerAndNoBlocker(t *testing.T) {
	inHouse(t, func(h *house, a *viewer) {
		speaker, far, blocker := h.watch(0, "w0"), h.watch(1, "w1"), h.watch(1, "w2")
		speaker.Try(live.Request{Type: live.Chat, Text: "try nine"})
		if said := heard(far, live.Said); len(said) != 1 || said[0].Chat[0] != (live.ChatLine{Seat: play.Nobody, Text: "try nine", Player: "w0", Name: "w0"}) {
			t.Errorf("the other node heard %+v", said)
		}
		if len(heard(a, live.Said))+len(heard(blocker, live.Said)) > 0 {
			t.Error("it reached someone it should not have")
		}
		if err := h.refusal(0, "a"); !errors.Is(err, gallery.ErrPlaying) {
			t.Errorf("a player who would watch got %v", err)
		}
	})
}

func TestAMatchMadePrivateLosesItsWatchers(t *testing.T) {
	inHouse(t, func(h *house, a *viewer) {
		w := h.watch(1, "")
		time.Sleep(1500 * time.Millisecond)
		h.private.Store(true)
		gallery.Reconsider(&h.bus, "m")
		if w.Listen(); !w.Cut || !errors.Is(h.refusal(1, ""), gallery.ErrPrivate) {
			t.Error("it can still be watched")
		}
		if counts := heard(a, live.Watching); len(counts) != 2 || counts[1].Watchers != 0 {
			t.Errorf("the player heard %+v", counts)
		}
	})
}
