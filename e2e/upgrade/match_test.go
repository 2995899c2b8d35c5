package upgrade

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type move struct {
	Type  string `json:"type"`
	Round int    `json:"round"`
}

// finish has the players pass until their match is over. It returns the first one's views on resuming and at the end.
func (s *server) finish(match string, players ...string) (resumed, ended any) {
	ctx, cancel := context.WithTimeout(s.t.Context(), 2*time.Minute)
	defer cancel()
	var seats sync.WaitGroup
	for _, player := range players {
		seats.Go(func() {
			first, last, err := s.passToTheEnd(ctx, match, player)
			if err != nil {
				s.t.Errorf("%s: %v, having last seen %v", player, err, last)
			} else if player == players[0] {
				resumed, ended = first, last
			}
		})
	}
	seats.Wait()
	return resumed, ended
}

func (s *server) passToTheEnd(ctx context.Context, match, player string) (first, last any, err error) {
	address := s.URL + "/api/v1/matches/" + match + "/socket"
	socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPHeader: s.as(player)}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, nil, err
	}
	defer socket.CloseNow() //nolint:errcheck // The match is over, or has failed already.
	for sent := (move{}); ; {
		var update struct{ View json.RawMessage }
		if err := wsjson.Read(ctx, socket, &update); err != nil {
			return first, last, err
		} else if update.View == nil {
			continue
		}
		var view struct {
			Phase, Paused string
			Round         struct{ Number int }
			Options       struct{ Practice bool }
		}
		last = nil
		if err := cmp.Or(json.Unmarshal(update.View, &view), json.Unmarshal(update.View, &last)); err != nil {
			return first, last, err
		}
		next := move{Round: view.Round.Number}
		switch {
		case view.Phase == "over":
			return first, last, nil
		case view.Paused == "":
			next.Type = map[string]string{"play": "done", "reveal": "next"}[view.Phase]
			if first == nil {
				first = last
			}
		case view.Options.Practice: // a match between people goes on by itself
			next.Type = "resume"
		}
		if next.Type != "" && next != sent {
			if err := wsjson.Write(ctx, socket, next); err != nil {
				return first, last, err
			}
			sent = next
		}
	}
}
