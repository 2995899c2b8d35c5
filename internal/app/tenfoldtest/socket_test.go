//go:build unix

package tenfoldtest

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/web/page"
)

// socket is an open socket of any sort.
type socket struct {
	*websocket.Conn
	b *testing.B
}

// dial opens a socket of the API, and waits for its first message.
func (v *veteran) dial(as *apptest.Browser, address string) socket {
	v.b.Helper()
	conn, _, err := websocket.Dial(v.b.Context(), v.Site.URL+page.APIPrefix+address, &websocket.DialOptions{HTTPClient: as.Client}) //nolint:bodyclose // Dial closes it.
	must.Succeed(v.b, err)
	conn.SetReadLimit(-1)
	s := socket{Conn: conn, b: v.b}
	v.b.Cleanup(s.leave)
	s.read(new(json.RawMessage))
	return s
}

func (v *veteran) sit(as *apptest.Browser, id string) socket {
	return v.dial(as, "/matches/"+id+"/socket")
}

func (s socket) leave() { _ = s.CloseNow() }

func (s socket) read(into any) {
	s.b.Helper()
	ctx, cancel := context.WithTimeout(s.b.Context(), time.Minute)
	defer cancel()
	must.Succeed(s.b, wsjson.Read(ctx, s.Conn, into))
}

func (s socket) write(move any) { must.Succeed(s.b, wsjson.Write(s.b.Context(), s.Conn, move)) }

// send makes a move, and reports whether it was accepted.
func (s socket) send(move any) bool {
	s.write(move)
	for {
		var update live.Update
		if s.read(&update); update.Type == live.Ack || update.Type == live.Refused {
			return update.Type == live.Ack
		}
	}
}

func (s socket) resign() {
	s.b.Helper()
	if !s.send(match.Move{Type: match.Resign}) {
		s.b.Fatal("a resignation was refused")
	}
	s.leave()
}

// drain keeps a seat, and does nothing in it.
func (s socket) drain() {
	for err := error(nil); err == nil; {
		_, _, err = s.Read(s.b.Context())
	}
}

// playOut sits through an Arena match. A player who tries offers the longest word on each rack, and misses everything else.
func (s socket) playOut(tries bool) {
	defer s.leave()
	type moment struct {
		round int
		phase match.Phase
	}
	for met := map[moment]bool{}; ; {
		var update remote.Update
		s.read(&update)
		view := update.View
		if view == nil {
			continue
		} else if view.Result != nil {
			return
		}
		now := moment{view.Round.Number, view.Phase}
		switch {
		case met[now]:
		case now.phase == match.Picking:
			s.write(match.Move{Type: match.Fill, Round: now.round})
		case now.phase == match.Revealing:
			s.write(match.Move{Type: match.Next, Round: now.round})
		case now.phase == match.Playing && view.Round.Kind == letters.Code && tries:
			if longest := letters.Consult(lexicon.Builtin(lexicon.UK), view.Round.Rack).Longest; len(longest) > 0 {
				s.write(match.Move{Type: match.Submit, Round: now.round, Text: longest[0]})
			}
		}
		met[now] = true
	}
}
