package arena_test

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
)

// seat is a match's socket, and the latest view heard on it.
type seat struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
	view   match.View
}

func matchAPI(screen string) string { return "/api/v1/matches/" + path.Base(screen) }

// sit opens the socket of the match whose screen is at the path.
func sit(t *testing.T, b *apptest.Browser, screen string) *seat {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, b.Site.URL+matchAPI(screen)+"/socket", &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	return &seat{t: t, ctx: ctx, socket: socket}
}

func (s *seat) read() (u remote.Update) {
	s.t.Helper()
	if err := wsjson.Read(s.ctx, s.socket, &u); err != nil {
		s.t.Fatal(err)
	}
	if u.View != nil {
		s.view = *u.View
	}
	return u
}

func (s *seat) write(text string) {
	s.t.Helper()
	if err := s.socket.Write(s.ctx, websocket.MessageText, []byte(text)); err != nil {
		s.t.Fatal(err)
	}
}

// ask sends a request and returns its answer: "ack", or the code of its refusal.
func (s *seat) ask(request string) string {
	s.t.Helper()
	s.write(request)
	for {
		switch u := s.read(); u.Type {
		case live.Ack:
			return "ack"
		case live.Refused:
			return u.Reason.Code
		}
	}
}

func practise(t *testing.T) (*apptest.Browser, string) {
	b := apptest.Start(t, app.Config{}).Browser()
	return b, b.Post("/arena/practice", url.Values{"rounds": {"L"}, "timing": {"untimed"}}).Path
}

func TestASocketGivesASnapshotAndThenAnswersEachRequest(t *testing.T) {
	b, screen := practise(t)
	s := sit(t, b, screen)
	if first := s.read(); first.Type != live.View || s.view.Phase != match.Picking || first.Pace != 1 {
		t.Fatalf("first heard %+v", first)
	}
	for _, c := range [][2]string{
		{`{"type":"ping"}`, "ack"},
		{`{"type":"submit","round":1,"text":"tea"}`, "move.not-now"},
		{`{"type":"fill","round":1}`, "ack"},
		{`{"type":"fill","round":2}`, "move.late"},
		{`{"type":"juggle","round":1}`, "move.unknown"},
		{`{"type":`, "request.malformed"},
		{`{"type":"submit","round":1,"text":"tea"}`, "ack"},
	} {
		if got := s.ask(c[0]); got != c[1] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[1])
		}
	}
	again := sit(t, b, screen)
	if again.read(); len(again.view.Round.Rack) != 9 || again.view.Entry.Submitted.Text != "tea" {
		t.Errorf("a second socket sees %+v", again.view)
	}
	if last := s.read(); last.Type != live.Replaced {
		t.Errorf("the first socket heard %+v", last)
	}
}

func TestAMatchGoesOnAfterARestart(t *testing.T) {
	b, screen := practise(t)
	before := sit(t, b, screen)
	before.ask(`{"type":"fill","round":1}`)
	before.ask(`{"type":"draft","round":1,"lines":["tea"]}`)
	b.Site.Stop()
	b.Site = apptest.Start(t, app.Config{DataDir: b.Site.DataDir})
	after := sit(t, b, screen)
	if after.ask(`{"type":"resume"}`); after.view.Round.Rack != before.view.Round.Rack || after.view.Entry.Lines[0].Text != "tea" {
		t.Errorf("resumed as %+v", after.view)
	}
}

func TestAMessageOverFourKiBClosesTheSocket(t *testing.T) {
	b, screen := practise(t)
	s, ping := sit(t, b, screen), `{"type":"ping"}`
	ping += strings.Repeat(" ", 4096-len(ping))
	if got := s.ask(ping); got != "ack" {
		t.Fatalf("a message at the limit: %s", got)
	}
	s.write(ping + " ")
	if _, _, err := s.socket.Read(s.ctx); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("got %v", err)
	}
}

func TestAFloodOfMovesIsRefusedByName(t *testing.T) {
	b, screen := practise(t)
	s := sit(t, b, screen)
	for sent := range 1000 {
		if got := s.ask(`{"type":"ping"}`); got != "ack" {
			if got != "move.rate" || sent < 30 {
				t.Errorf("move %d: %s", sent+1, got)
			}
			return
		}
	}
	t.Error("nothing was refused")
}

func TestASocketIsRefusedToAStrangerAndToAnotherSite(t *testing.T) {
	b, screen := practise(t)
	if u := sit(t, b.Site.Browser(), screen).read(); u.Type != live.Refused || u.Reason.Code != "match.missing" {
		t.Errorf("a stranger heard %+v", u)
	}
	options := &websocket.DialOptions{HTTPClient: b.Client, HTTPHeader: http.Header{"Origin": {"https://other.example.org"}}}
	if _, response, err := websocket.Dial(t.Context(), b.Site.URL+matchAPI(screen)+"/socket", options); response == nil || response.StatusCode != http.StatusForbidden { //nolint:bodyclose // Dial closes it.
		t.Errorf("another site's page: %v", err)
	}
}
