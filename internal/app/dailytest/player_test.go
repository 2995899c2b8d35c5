// Package dailytest tries the Daily Arena and Beat my game through a whole running site.
package dailytest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
)

// The first day's first rack is IDESDKSRA.
const firstDay, firstWord = "2026-12-01", "raised"

// seat is a match's socket, the latest update with a view, and all the text heard on it.
type seat struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
	latest remote.Update
	heard  string
}

func begin(b *apptest.Browser) string {
	var created arenaapi.CreatedMatch
	b.Call(http.MethodPost, "/api/v1/matches", arenaapi.NewMatch{Daily: firstDay}, &created)
	return created.ID
}

func standing(b *apptest.Browser, date string) (s arenaapi.DailyStanding) {
	b.Call(http.MethodGet, "/api/v1/daily-arena/"+date, nil, &s)
	return s
}

// sit opens a match, given its id or its page, and waits for the first view.
func sit(t *testing.T, b *apptest.Browser, id string) *seat {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, b.Site.URL+"/api/v1/matches/"+path.Base(id)+"/socket", &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	s := &seat{t: t, ctx: ctx, socket: socket}
	for s.latest.View == nil {
		s.read()
	}
	return s
}

func (s *seat) read() (u remote.Update) {
	s.t.Helper()
	var text json.RawMessage
	if err := errors.Join(wsjson.Read(s.ctx, s.socket, &text), json.Unmarshal(text, &u)); err != nil {
		s.t.Fatal(err)
	}
	if s.heard += string(text); u.View != nil {
		s.latest = u
	}
	return u
}

// play makes moves in the current round, each of which must be accepted.
func (s *seat) play(moves ...match.Move) {
	s.t.Helper()
	for _, move := range moves {
		move.Round = s.latest.View.Round.Number
		if err := wsjson.Write(s.ctx, s.socket, move); err != nil {
			s.t.Fatal(err)
		}
		for u := s.read(); u.Type != live.Ack; u = s.read() {
			if u.Type == live.Refused {
				s.t.Fatalf("%+v was refused: %s", move, u.Reason.Code)
			}
		}
	}
}

// finish answers the current round and gives up the rest.
func (s *seat) finish(word string) {
	s.t.Helper()
	s.play(match.Move{Type: match.Submit, Text: word}, match.Move{Type: match.Done}, match.Move{Type: match.Resign})
}

func expectPage(t *testing.T, page apptest.Page, status int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if page.Status != status || !strings.Contains(page.Body, text) {
			t.Errorf("%s answered %d, want %d with %q", page.Path, page.Status, status, text)
		}
	}
}
