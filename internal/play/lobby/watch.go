package lobby

import (
	"context"
	"log/slog"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/social"
)

const (
	// A watcher renews their presence at every beat, for long enough to outlast one that is missed or a change of page.
	beat = 5 * time.Second
	stay = 12 * time.Second
	// codeGrace is how long a challenge by code waits for its poster, who may have left the page to send the code.
	codeGrace = 10 * time.Minute
	// resync bounds how long a lost message leaves a watcher out of date.
	resync = 30 * time.Second
	// glance is how often a watcher looks at their running match, of which the bus says nothing.
	glance = 2 * time.Second
	// After hearing of the board a watcher rests, and the longer the more there are, which bounds the searches that they make.
	minRest, restPerBrowser = 500 * time.Millisecond, 20 * time.Millisecond
)

// watcher is one socket's view of the lobby. Each of its bells holds at most one ring, so a burst is one update.
type watcher struct {
	*Service
	player    string
	attention api.Attention
	send      func(api.LobbyUpdate) error
	bells     map[api.LobbyUpdateType]chan struct{}
	// sent is the player's state, as last sent.
	sent api.LobbyState
	// glanced fires only while that state has a match.
	glanced <-chan time.Time
}

// Watch keeps a player present and sends them updates, until the context ends or one cannot be sent.
func (s *Service) Watch(ctx context.Context, player string, attention api.Attention, send func(api.LobbyUpdate) error) error {
	w := &watcher{Service: s, player: player, attention: attention, send: send, bells: map[api.LobbyUpdateType]chan struct{}{
		api.StateChanged: make(chan struct{}, 1), api.FriendsChanged: make(chan struct{}, 1),
	}}
	if attention == api.AtBoard {
		w.bells[api.BoardChanged] = make(chan struct{}, 1)
		s.browsers.Add(1)
		defer s.browsers.Add(-1)
		defer s.config.Bus.Subscribe(boardTopic, w.ring)()
	}
	if player != "" {
		defer s.config.Bus.Subscribe(social.Topic(player), w.ring)()
		defer w.leave(context.WithoutCancel(ctx))
	}
	return w.run(ctx)
}

func (w *watcher) ring(news []byte) {
	select {
	case w.bells[api.LobbyUpdateType(news)] <- struct{}{}:
	default:
	}
}

func (w *watcher) run(ctx context.Context) error {
	beats, resyncs := time.Tick(beat), time.Tick(resync)
	board := w.bells[api.BoardChanged]
	var rested <-chan time.Time
	err := w.attend(ctx)
	if err == nil {
		err = w.sendState(ctx)
	}
	for err == nil {
		select {
		case <-w.bells[api.StateChanged]:
			err = w.sendState(ctx)
		case <-w.glanced:
			err = w.followMatch(ctx)
		case <-w.bells[api.FriendsChanged]:
			err = w.send(api.LobbyUpdate{Type: api.FriendsChanged})
		case <-board:
			board, rested = nil, time.After(max(minRest, time.Duration(w.browsers.Load())*restPerBrowser))
			err = w.send(api.LobbyUpdate{Type: api.BoardChanged})
		case <-rested:
			board = w.bells[api.BoardChanged]
		case <-beats:
			err = w.beat(ctx)
		case <-resyncs:
			for news := range w.bells {
				w.ring([]byte(news))
			}
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

func (w *watcher) beat(ctx context.Context) error {
	if err := w.attend(ctx); err != nil {
		return err
	}
	if err := w.keepSeeking(ctx); err != nil {
		return err
	}
	return w.send(api.LobbyUpdate{Type: api.Beat})
}

func (w *watcher) sendState(ctx context.Context) error {
	state, err := w.State(ctx, w.player)
	if err != nil {
		return err
	}
	w.sent, w.glanced = state, nil
	if state.Match != nil {
		w.glanced = time.After(glance)
	}
	return w.send(api.LobbyUpdate{Type: api.StateChanged, State: &state})
}

// followMatch sends the state if the match has begun or ended, or the player's time away has started, stopped or run out.
func (w *watcher) followMatch(ctx context.Context) error {
	m, err := w.store.LiveMatch(ctx, w.player, w.config.Now())
	if err != nil {
		return err
	} else if m == nil || stageOf(m) != stageOf(w.sent.Match) {
		return w.sendState(ctx)
	}
	w.glanced = time.After(glance)
	return nil
}

type stage struct{ begun, away, overdue bool }

func stageOf(m *api.LiveMatch) stage {
	return stage{begun: m.Begun, away: m.TimeLeft != nil, overdue: m.TimeLeft != nil && *m.TimeLeft == 0}
}

func (w *watcher) attend(ctx context.Context) error {
	if w.player == "" {
		return nil
	}
	arrived, err := w.people.Attend(ctx, w.player, stay)
	if arrived {
		w.touchBoard()
	}
	if now := w.config.Now(); err == nil && w.attention != api.Elsewhere {
		err = w.store.KeepChallenge(ctx, w.player, now, now.Add(stay), now.Add(-codeGrace))
	}
	return err
}

// leave writes nothing, since the player may be watching elsewhere too. It only has others look again once presence would have run out.
func (w *watcher) leave(ctx context.Context) {
	friends := w.people.OnlineFriends(ctx, w.player)
	time.AfterFunc(stay, func() {
		w.people.Tell(api.FriendsChanged, friends...)
		if c := w.sent.Challenge; c != nil && c.Status == api.Open {
			w.announce(c)
		}
	})
}

// sweep clears out what has expired, now and then.
func (s *Service) sweep(ctx context.Context) {
	s.sweeps.Do(func() {
		now := s.config.Now()
		if err := s.store.SweepLobby(context.WithoutCancel(ctx), now, now.Add(-codeGrace)); err != nil {
			slog.Error("the lobby was not swept", "error", err)
		}
	})
}
