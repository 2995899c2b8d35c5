package lobby_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/latency"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
)

func inPhase(phase match.Phase) func(remote.Update) bool {
	return func(u remote.Update) bool { return u.View != nil && u.View.Phase == phase }
}

// seated starts a public match of letters rounds, and returns its id and the players' sockets.
func seated(t testing.TB, site *apptest.Site, rounds int) (string, [2]*websocket.Conn) {
	one, _ := named(site, "<i>Ada</i>")
	other, _ := named(site, "Bo")
	terms := api.Terms{Audience: api.Nearest, Options: arena.Options(match.Rules{Order: match.Order(strings.Repeat("L", rounds))})}
	var state api.LobbyState
	one.Call(http.MethodPut, "/api/v1/lobby/challenge", terms, nil)
	other.Call(http.MethodPut, "/api/v1/lobby/challenge", terms, &state)
	path := "/matches/" + state.Match.ID + "/socket"
	return state.Match.ID, [2]*websocket.Conn{dial(t, one, path), dial(t, other, path)}
}

// deal fills a round's rack. Only the chooser's request is taken.
func deal(t testing.TB, seats [2]*websocket.Conn, round int) {
	for _, seat := range seats {
		await(t, seat, inPhase(match.Picking))
	}
	for _, seat := range seats {
		send(t, seat, match.Move{Type: match.Fill, Round: round})
	}
	for _, seat := range seats {
		await(t, seat, inPhase(match.Playing))
	}
}

func TestAVisitorWatchesFromTheLobbyAndSeesAnEntryOnlyAtTheReveal(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	id, seats := seated(t, site, 2)
	deal(t, seats, 1)
	visitor := site.Browser()
	shows(t, visitor.Get("/lobby"), http.StatusOK, "Being played now", `href="/watch/`+id)
	shows(t, visitor.Get("/watch/"+id), http.StatusOK, "<watch-match", "&lt;i&gt;Ada&lt;/i&gt;")
	shows(t, visitor.Get("/watch/mistyped"), http.StatusNotFound, "no match to watch")

	watching := dial(t, visitor, "/matches/"+id+"/watch")
	await(t, seats[1], func(u live.Update) bool { return u.Watchers == 1 })
	rack := await(t, watching, inPhase(match.Playing)).View.Round.Rack
	send(t, seats[0], match.Move{Type: match.Submit, Round: 1, Text: rack[1:]})
	await(t, watching, func(u live.Update) bool {
		if strings.Contains(string(u.View), `"`+rack[1:]) {
			t.Errorf("the entry is in %s", u.View)
		}
		return strings.Contains(string(u.View), `"submitted":true`)
	})
}

// BenchmarkRoundCloseWatched times a round from the last player's "done" to their reveal, over real sockets that all share this process.
func BenchmarkRoundCloseWatched(b *testing.B) {
	const rounds = 10
	for _, watchers := range []int{0, live.MaxWatchers} {
		b.Run(fmt.Sprint(watchers), func(b *testing.B) {
			site := apptest.Start(b, app.Config{})
			var closes latency.Sample
			for b.Loop() {
				id, seats := seated(b, site, rounds)
				crowd, visitor := make([]*websocket.Conn, watchers), site.Browser()
				for i := range crowd {
					crowd[i] = dial(b, visitor, "/matches/"+id+"/watch")
					go drain(b, crowd[i])
				}
				for round := 1; round <= rounds; round++ {
					deal(b, seats, round)
					send(b, seats[0], match.Move{Type: match.Done, Round: round})
					await(b, seats[1], func(u remote.Update) bool { return u.View != nil && (u.View.Desks[0].Done || u.View.Desks[1].Done) })
					time.Sleep(time.Duration(round) * 30 * time.Millisecond) // so that some closes fall while the watchers are being sent a view
					closes.Time(func() {
						send(b, seats[1], match.Move{Type: match.Done, Round: round})
						await(b, seats[1], inPhase(match.Revealing))
					})
					for _, seat := range seats {
						send(b, seat, match.Move{Type: match.Next, Round: round})
					}
				}
				for _, socket := range crowd {
					_ = socket.CloseNow()
				}
			}
			closes.Report(b)
		})
	}
}

func drain(b *testing.B, socket *websocket.Conn) {
	for err := error(nil); err == nil; {
		_, _, err = socket.Read(b.Context())
	}
}
