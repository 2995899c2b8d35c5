//go:build unix

package tenfoldtest

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/web/page"
)

// veteran is the player with the long history, and the real games that it is copied from.
type veteran struct {
	*apptest.Browser
	b       *testing.B
	timings timings
	// db is the site's database, reached past the site.
	db *sql.DB

	id, today, friendCode                           string
	won, lost, rated, dailyArena, race, duel, fives string
	link, raceLink, tournament                      string
	room                                            room.Listing
	// rival has played the rated match, and host has a challenge open.
	rival, host *apptest.Browser
	bouts       int
}

type object = map[string]any

// newVeteran plays one game of each sort.
func newVeteran(b *testing.B, site *apptest.Site) *veteran {
	v := &veteran{b: b, timings: timings{}, today: daily.Of(time.Now().UTC()).String()}
	v.Browser = v.guest(site, "Ada")
	v.rival, v.host = v.guest(site, "Bo"), v.guest(site, "Cy")
	v.id = call[struct{ ID string }](v, v.Browser, "GET /me", nil).ID

	v.won, v.lost = v.begin(arenaapi.NewMatch{Level: cpu.Levels[0].Name}), v.begin(arenaapi.NewMatch{Level: "hard"})
	v.sit(v.Browser, v.won).playOut(true)
	v.sit(v.Browser, v.lost).playOut(false)
	v.rated = v.pair(rated)
	theirs := v.sit(v.rival, v.rated)
	go theirs.drain()
	v.sit(v.Browser, v.rated).playOut(true)
	v.dailyArena = v.begin(arenaapi.NewMatch{Daily: v.today})
	v.sit(v.Browser, v.dailyArena).playOut(true)

	v.playDailies()
	v.fives = call[struct{ ID string }](v, v.Browser, "POST /fives/games", object{"date": v.today, "after_play": true}).ID
	v.guessOut(v.fives)
	v.race = call[struct{ ID string }](v, v.Browser, "POST /races", object{"level": "easy"}).ID
	v.sit(v.Browser, v.race).resign()
	v.duel = v.pair(api.Terms{Game: race.Name})
	go v.sit(v.rival, v.duel).drain()
	mine := v.sit(v.Browser, v.duel)
	for !mine.send(race.Move{Type: race.Guess, Text: "crane", Attempt: 1}) {
		time.Sleep(10 * time.Millisecond)
	}
	mine.resign()
	v.post(v.Browser, "/arena/training", nil)

	v.link = path.Base(v.post(v.Browser, "/arena/matches/"+v.won+"/link", nil))
	v.sit(v.rival, path.Base(v.post(v.rival, "/beat/"+v.link, nil))).playOut(false)
	v.raceLink = path.Base(v.post(v.Browser, "/race/links", url.Values{"game": {v.fives}}))
	v.room = call[room.Listing](v, v.Browser, "POST /rooms", room.Opening{Name: "Ada"})
	v.dial(v.Browser, "/rooms/"+v.room.ID+"/socket").send(room.Move{Type: room.Start})
	v.tournament = call[struct{ ID string }](v, v.Browser, "POST /tournaments", object{"title": "Club night", "starts": time.Now().Add(time.Hour)}).ID
	call[object](v, v.Browser, "PUT /tournaments/"+v.tournament+"/entry", nil)
	v.friendCode = call[api.Circle](v, v.rival, "GET /lobby/friends?date="+v.today, nil).Code
	return v
}

func (v *veteran) guest(site *apptest.Site, name string) *apptest.Browser {
	guest := site.Browser()
	call[object](v, guest, "PATCH /lobby", object{"name": name})
	return guest
}

// call makes a request of the API, like "GET /me", which must succeed.
func call[T any](v *veteran, as *apptest.Browser, route string, body any) (answer T) {
	v.b.Helper()
	method, address, _ := strings.Cut(route, " ")
	if got := as.Call(method, page.APIPrefix+address, body, &answer); got.Status != http.StatusOK {
		v.b.Fatalf("%s answered %d %s", route, got.Status, got.Body)
	}
	return answer
}

// post sends a form, which must succeed, and returns where it leads.
func (v *veteran) post(as *apptest.Browser, address string, form url.Values) string {
	v.b.Helper()
	got := as.Post(address, form)
	if got.Status != http.StatusOK {
		v.b.Fatalf("POST %s answered %d", address, got.Status)
	}
	return got.Path
}

func (v *veteran) begin(asked arenaapi.NewMatch) string {
	return call[arenaapi.CreatedMatch](v, v.Browser, "POST /matches", asked).ID
}

var rated = api.Terms{Options: arena.Options(match.Rules{Rated: true})}

// pair makes a match with the rival.
func (v *veteran) pair(terms api.Terms) (id string) {
	var posted api.LobbyState
	v.time("post a challenge", func() {
		posted = call[api.LobbyState](v, v.Browser, "PUT /lobby/challenge", terms)
	})
	v.time("accept a challenge", func() {
		id = call[api.LobbyState](v, v.rival, "POST /lobby/challenges/"+posted.Challenge.ID+"/accept", nil).Match.ID
	})
	return id
}

// playDailies finishes today's Fives and Daily Cryptic.
func (v *veteran) playDailies() {
	var game struct{ ID string }
	v.time("deal the daily Fives", func() { game = call[struct{ ID string }](v, v.Browser, "POST /fives/games", object{"date": v.today}) })
	v.guessOut(game.ID)
	v.time("the result of the daily Fives", func() { call[object](v, v.Browser, "GET /fives/games/"+game.ID+"/result", nil) })
	solved := crypticapi.Results{Results: []crypticapi.Result{{Date: v.today, Play: rand.Text(), Solved: true, Seconds: 60, OnDay: true}}}
	v.time("finish Daily Cryptic", func() { call[struct{}](v, v.Browser, "POST /cryptic/results", solved) })
}

// guessOut ends a game of Fives.
func (v *veteran) guessOut(id string) {
	for i, word := range []string{"crane", "moist", "bulky", "fudge", "whelp", "vivid"} {
		v.time(fmt.Sprint("guess ", i+1, " in Fives"), func() {
			call[object](v, v.Browser, "POST /fives/games/"+id+"/guesses", fivesapi.Guess{Attempt: i + 1, Word: word})
		})
		if call[fives.View](v, v.Browser, "GET /fives/games/"+id, nil).State != fives.Playing {
			return
		}
	}
}
