package crowd

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
)

// pingID is that of every ping. Moves count up from 1.
const pingID = -1

var (
	errDropped = errors.New("dropped on purpose")
	errSilent  = errors.New("the socket fell silent")
)

// sitting is a player's time on one socket.
type sitting struct {
	*player
	seat  remote.Seat
	shown *view
	// asked is when the answer now awaited was asked for, or zero. The first view counts as one.
	asked  time.Time
	dropAt time.Time
	// parts are the latest of each. In a room, zero is when the server's time began.
	parts parts
	zero  time.Time
}

// sit plays on one socket, and returns nil only when the match is over.
func (p *player) sit(ctx context.Context) error {
	ctx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	client := p.client()
	client.Transport = p.sockets
	joining, cancel := context.WithTimeout(ctx, p.patience())
	join := client.JoinInParts
	if p.RoomSize > 0 {
		join = client.EnterRoom
	}
	seat, err := join(joining, p.bout.id)
	cancel()
	if err != nil {
		return err
	}
	defer seat.Close()

	updates := make(chan update)
	go func() { hangUp(listen(ctx, seat, updates)) }()
	s := &sitting{player: p, seat: seat, asked: time.Now()}
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for err == nil && (p.view == nil || p.view.Result == nil) {
		at, act := s.due()
		alarm.Reset(time.Until(at))
		select {
		case u := <-updates:
			err = s.hear(ctx, u)
		case <-alarm.C:
			err = act(ctx)
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	return err
}

func listen(ctx context.Context, seat remote.Seat, updates chan<- update) error {
	for {
		var u update
		// Closing the seat ends this read, which spares each one a watch on the context.
		if err := wsjson.Read(context.Background(), seat.Conn, &u); err != nil {
			return err
		}
		select {
		case updates <- u:
		case <-ctx.Done():
			return nil
		}
	}
}

// patience is how long an answer may take, and how long a socket may be quiet before it is asked for one.
func (p *player) patience() time.Duration {
	return max(realTime(5000, p.pace), 2*time.Second) + 4*p.Lag
}

// due returns what to do next if nothing is heard first, and when.
func (s *sitting) due() (at time.Time, act func(context.Context) error) {
	switch move, planned, ok := s.next(); {
	case !s.asked.IsZero():
		at, act = s.asked.Add(s.patience()), func(context.Context) error { return errSilent }
	case ok && planned.Before(s.heard.Add(s.patience())):
		at, act = planned, func(ctx context.Context) error { return s.ask(ctx, s.take(move)) }
	default:
		at, act = s.heard.Add(s.patience()), func(ctx context.Context) error {
			return s.ask(ctx, remote.Request{ID: pingID, Move: match.Move{Type: live.Ping}})
		}
	}
	if !s.dropAt.IsZero() && s.dropAt.Before(at) {
		return s.dropAt, func(context.Context) error { return errDropped }
	}
	return at, act
}

func (s *sitting) ask(ctx context.Context, request remote.Request) error {
	s.asked = time.Now()
	if request.Type == runRounds {
		return wsjson.Write(ctx, s.seat.Conn, map[string]any{"id": request.ID, "type": request.Type, "on": true})
	}
	return s.seat.Send(ctx, request)
}

func (s *sitting) hear(ctx context.Context, u update) error {
	switch {
	case u.Type == live.Replaced:
		// A server that was frozen may admit a socket that the player gave up long ago.
		return errors.New("the seat was opened elsewhere")
	case u.Type == live.Refused && u.ID == 0 && u.Reason != nil:
		return u.Reason
	}
	if u.Pace > 0 {
		s.pace = u.Pace
	}
	s.translate(&u)
	s.now, s.heard = u.Now, time.Now()
	switch {
	case u.View != nil:
		before := s.shown
		s.shown = u.View
		s.see(ctx, before, u.View)
		if before == nil && u.View.Result == nil {
			return s.begin(ctx)
		}
	case u.ID == pingID:
		s.asked = time.Time{}
	case s.unanswered != nil && u.ID == s.unanswered.ID:
		s.asked = time.Time{}
		s.settle(ctx, u)
	}
	return nil
}

// begin follows the socket's first view.
func (s *sitting) begin(ctx context.Context) error {
	s.asked = time.Time{}
	if s.Drop > 0 {
		minutes := min(rand.ExpFloat64()/s.Drop, longestMatch.Minutes())
		s.dropAt = time.Now().Add(realTime(play.Millis(minutes*60_000), s.pace))
	}
	if s.unanswered != nil {
		return s.ask(ctx, *s.unanswered)
	}
	return nil
}
