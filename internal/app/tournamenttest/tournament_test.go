// Package tournamenttest tries tournaments through a whole running site.
package tournamenttest

import (
	"encoding/csv"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/remote"
)

// club is a tournament's page and its players, by number. The first is also the organiser.
type club struct {
	t       *testing.T
	path    string
	players []*apptest.Browser
}

func organise(t *testing.T, site *apptest.Site, form url.Values, names ...string) club {
	c := club{t: t, players: []*apptest.Browser{site.Browser()}}
	form.Set("name", names[0])
	c.path = c.players[0].Post("/tournaments/new", form).Path
	for i, name := range names {
		if i > 0 {
			c.players = append(c.players, site.Browser())
		}
		expect(t, c.players[i].Post(c.path+"/enter", url.Values{"name": {name}}), http.StatusOK)
	}
	return c
}

func expect(t *testing.T, page apptest.Page, status int, texts ...string) {
	t.Helper()
	if page.Status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(page.Body, text) }) {
		t.Fatalf("%s answered %d, want %d with %q:\n%s", page.Path, page.Status, status, texts, page.Body)
	}
}

func (c club) view() (v tournament.View) {
	c.players[0].Call(http.MethodGet, "/api/v1"+c.path, nil, &v)
	return v
}

func (c club) await(holds func(tournament.View) bool) tournament.View {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if v := c.view(); holds(v) {
			return v
		}
	}
	c.t.Fatalf("it stays at %+v", c.view())
	return tournament.View{}
}

type socket struct {
	*websocket.Conn
	t *testing.T
}

func (c club) open(player int, address string) socket {
	b := c.players[player]
	conn, _, err := websocket.Dial(c.t.Context(), b.Site.URL+"/api/v1/matches/"+address, &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	return socket{conn, c.t}
}

func (s socket) until(holds func(remote.Update) bool) remote.Update {
	s.t.Helper()
	for {
		var u remote.Update
		if err := wsjson.Read(s.t.Context(), s.Conn, &u); err != nil {
			s.t.Fatal(err)
		} else if holds(u) {
			return u
		}
	}
}

func (s socket) play(move match.Move) {
	s.t.Helper()
	if err := wsjson.Write(s.t.Context(), s.Conn, move); err != nil {
		s.t.Fatal(err)
	}
	s.until(func(u remote.Update) bool { return u.Type == live.Ack })
}

// sit brings both of a board's players to it, and returns the second one's socket and view once it is in play.
func (c club) sit(b tournament.Board) (socket, *match.View) {
	c.open(b.Sides[0].Entrant, b.Match+"/socket")
	s := c.open(b.Sides[1].Entrant, b.Match+"/socket")
	return s, s.until(func(u remote.Update) bool {
		return u.View != nil && u.View.Phase == match.Playing && u.View.Paused == ""
	}).View
}

func TestATournamentGoesOnAfterARestartInMidRound(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{})
	form := url.Values{"title": {"Club <night>"}, "rounds": {"2"}, "listed": {"on"}, "format": {"quick"}, "seconds": {"90"}, "junior": {"on"}}
	c := organise(t, site, form, "Ada", "=1+1", "Cy", "Di", "Eve")
	expect(t, site.Browser().Get(c.path), http.StatusOK, "Club &lt;night&gt;", "Junior", "90-second rounds")
	expect(t, c.players[1].Post(c.path+"/start", nil), http.StatusUnprocessableEntity, "Only the organiser")
	expect(t, c.players[0].Post(c.path+"/start", nil), http.StatusOK, "Go to your game")

	boards := c.view().Boards
	s, first := c.sit(boards[0])
	if _, other := c.sit(boards[1]); len(first.Round.Rack) != 7 || other.Round.Rack != first.Round.Rack {
		t.Fatalf("the racks are %q and %q", first.Round.Rack, other.Round.Rack)
	}
	watch := func(player int) remote.Update {
		return c.open(player, boards[1].Match+"/watch").until(func(remote.Update) bool { return true })
	}
	if playing, idle := watch(0), watch(4); playing.Reason == nil || playing.Reason.Code != "tournament.watch.playing" || idle.View == nil {
		t.Fatalf("a player who watches gets %+v, and the one with the bye %+v", playing, idle)
	}
	s.play(match.Move{Type: match.Submit, Round: 1, Text: first.Round.Rack[:3]})

	site.Stop()
	site = apptest.Start(t, app.Config{DataDir: site.DataDir})
	for _, b := range c.players {
		b.Site = site
	}
	s, resumed := c.sit(boards[0])
	if kept := resumed.Entry.Submitted; kept == nil || kept.Text != first.Round.Rack[:3] {
		t.Fatalf("the answer is now %+v", kept)
	}
	s.play(match.Move{Type: match.Resign})
	if log := c.players[0].Get("/api/v1/matches/" + boards[0].Match + "/log"); log.Status != http.StatusOK || strings.Contains(log.Body, `"target"`) {
		t.Errorf("a log gives away the deals to come: %s", log.Body)
	}
	expect(t, c.players[0].Get("/arena/matches/"+boards[0].Match), http.StatusOK, "Back to the tournament")
	s, _ = c.sit(boards[1])
	s.play(match.Move{Type: match.Resign})

	for _, b := range c.await(func(v tournament.View) bool { return v.Round == 2 }).Boards[3:5] {
		s, _ = c.sit(b)
		s.play(match.Move{Type: match.Resign})
	}
	if table := c.await(tournament.View.Over).Table; table[0].Wins != 2 || table[0].Losses != 0 {
		t.Errorf("the table is %+v", table)
	}
	rows, err := csv.NewReader(strings.NewReader(c.players[2].Get(c.path + "/results.csv").Body)).ReadAll()
	if err != nil || len(rows) != 6 || len(rows[0]) != 11 || !slices.ContainsFunc(rows, func(row []string) bool { return row[1] == "'=1+1" }) {
		t.Errorf("the results are %q, %v", rows, err)
	}
}

func TestTwoNoShowsAreAWithdrawal(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{TestPace: 600})
	c := organise(t, site, url.Values{"title": {"Open"}, "rounds": {"3"}}, "Ada", "Bo", "Cy", "Di")
	c.players[0].Post(c.path+"/start", nil)
	v := c.await(tournament.View.Over)
	if v.Round != 2 || v.Table[0].Losses != 2 || v.Table[0].Left != tournament.Absent {
		t.Errorf("%+v", v)
	}
	expect(t, c.players[0].Post(c.path+"/enter", nil), http.StatusUnprocessableEntity, "is over")
}

func TestARatedBoardMovesRatingsOnceItHasBegun(t *testing.T) {
	t.Parallel()
	c := organise(t, apptest.Start(t, app.Config{}), url.Values{"title": {"Open"}, "rated": {"on"}}, "Ada", "Bo", "Cy", "Di")
	c.players[0].Post(c.path+"/start", nil)
	b := c.view().Boards[0]
	s, _ := c.sit(b)
	s.play(match.Move{Type: match.Resign})
	expect(t, c.players[0].Get("/api/v1/matches/"+b.Match+"/ratings"), http.StatusOK, `"before"`)

	b = c.view().Boards[1]
	c.open(b.Sides[0].Entrant, b.Match+"/socket").play(match.Move{Type: match.Resign})
	expect(t, c.players[b.Sides[0].Entrant].Get("/api/v1/matches/"+b.Match+"/ratings"), http.StatusOK, `"changes":[]`)
	if result := c.view().Boards[1].Sides[1].Result; result != tournament.Won {
		t.Errorf("a walkover is %q", result)
	}
}

func TestASetStartIsAnnouncedAndHasACalendarFile(t *testing.T) {
	t.Parallel()
	site, starts := apptest.Start(t, app.Config{}), time.Now().UTC().Add(time.Hour).Truncate(time.Minute)
	form := url.Values{"title": {"Pub; quiz, night"}, "listed": {"on"}, "starts": {starts.Add(2 * time.Hour).Format("2006-01-02T15:04")}, "behind-utc": {"-120"}}
	c := organise(t, site, form, "Ada")
	expect(t, c.players[0].Get(c.path+"/calendar.ics"), http.StatusOK, "DTSTART:"+starts.Format("20060102T150405Z\r\n"), `SUMMARY:Pub\; quiz\, night`)
	var lobby api.Activity
	if site.Browser().Call(http.MethodGet, "/api/v1/lobby/activity", nil, &lobby); len(lobby.Soon) != 1 || lobby.Soon[0].Path != c.path || lobby.Soon[0].Entrants != 1 {
		t.Errorf("the lobby has %+v", lobby.Soon)
	}
	expect(t, site.Browser().Get("/tournaments"), http.StatusOK, path.Base(c.path))
	expect(t, c.players[0].Post(c.path+"/start", nil), http.StatusUnprocessableEntity, "At least 4")

	for range play.MaxHosted - 1 {
		expect(t, c.players[0].Post("/tournaments/new", form), http.StatusOK)
	}
	expect(t, c.players[0].Post("/tournaments/new", form), http.StatusUnprocessableEntity, "End one first")
	expect(t, c.players[0].Post(c.path+"/end", nil), http.StatusOK, "Called off")
	expect(t, c.players[0].Post("/tournaments/new", form), http.StatusOK)
	form.Set("starts", "2001-01-01T10:00")
	expect(t, c.players[0].Post("/tournaments/new", form), http.StatusUnprocessableEntity, "within the coming year")
}
